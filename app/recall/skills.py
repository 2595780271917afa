"""What is known about a topic, as a SKILL.md file. It quotes memories and adds nothing to them."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from datetime import tzinfo
from typing import Annotated

from pydantic import BaseModel, Field

from app.core.caller import Caller
from app.core.fairness import in_thread
from app.core.inputs import Count, Fraction, Name
from app.core.text.inert import inert, inert_line
from app.core.text.terms import fold
from app.core.zones import day_in
from app.memories.filters import Filters
from app.memories.schemas import MemoryType
from app.recall.replacements import outdated_notes
from app.recall.schemas import Hit, RecallRequest
from app.recall.service import find
from app.runtime import Runtime

MAX_NAME_CHARS = 64
_SECTIONS: dict[MemoryType, str] = {
    "procedural": "How to do it",
    "semantic": "Facts",
    "self_model": "Habits",
    "introspective": "Reflections",
    "episodic": "What happened",
}
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]")
_OPENS_BLOCK = re.compile(r"[-+=]|\d+[.)]")

SkillName = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=MAX_NAME_CHARS)]


class SkillRequest(Filters):
    topic: Name = Field(description="What the skill is about.")
    name: SkillName | None = Field(default=None, description="Default: made from the topic.")
    limit: Count = Field(default=30, description="How many memories at most.")
    min_relevance: Fraction = Field(default=0.25, description="Leave out weaker matches.")
    include_sources: bool = Field(default=False, description="Give each memory's id and date.")
    current_only: bool = Field(default=True, description="Leave out superseded memories.")


class Skill(BaseModel):
    name: str = Field(description="Save `markdown` as `<name>/SKILL.md`.")
    markdown: str
    memory_ids: list[int]
    by_type: dict[str, int]
    warning: str | None


async def export_skill(rt: Runtime, caller: Caller, request: SkillRequest) -> Skill:
    """What is known about a topic, as a SKILL.md file. Nothing is stored."""
    search = RecallRequest(query=request.topic, limit=request.limit, scope=request.scope)
    found = await find(rt, caller, search.model_copy(update=request.narrowing()))
    hits = [hit for hit in found.hits if hit.relevance >= request.min_relevance]
    name = request.name or _slug(request.topic)
    return Skill(
        name=name,
        markdown=await in_thread(_document, name, request, hits, request.zone(caller)),
        memory_ids=[hit.id for hit in hits],
        by_type=dict(Counter(str(hit.type) for hit in hits)),
        warning=None if hits else "No memory is about this topic, so the skill is empty.",
    )


def _slug(topic: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(topic)))[:MAX_NAME_CHARS].strip("-") or "skill"


def _document(name: str, request: SkillRequest, hits: Sequence[Hit], zone: tzinfo) -> str:
    topic = inert_line(request.topic)
    # Skill loaders refuse angle brackets here, and some end the front matter at any "---".
    plain = re.sub("-{3,}", "-", re.sub("[<>]", " ", topic))
    description = f"What is remembered about {plain}. Use it when a task concerns this topic."
    # A JSON string is a YAML string too.
    quoted = json.dumps(description, ensure_ascii=False)
    blocks = [f'---\nname: "{name}"\ndescription: {quoted}\n---']
    blocks.append("# " + _MARKUP.sub(r"\\\g<0>", topic))
    for memory_type, heading in _SECTIONS.items():
        section = [hit for hit in hits if hit.type == memory_type]
        if items := [_item(hit, request.include_sources, zone) for hit in section]:
            blocks += [f"## {heading}", "\n".join(items)]
    return "\n\n".join(blocks) + "\n"


def _item(hit: Hit, with_source: bool, zone: tzinfo) -> str:
    """Text that Markdown would act on goes in a fence that it cannot close."""
    text = f"{hit.speaker}: {hit.content}" if hit.speaker else hit.content
    text += outdated_notes(hit, zone)
    text = inert("\n".join(text.strip().splitlines()))
    lines = text.split("\n")
    source = f"(memory {hit.id}, {day_in(hit.occurred_at, zone)})" if with_source else ""
    if len(lines) == 1 and not _MARKUP.search(text) and not _OPENS_BLOCK.match(text):
        return f"- {text} {source}".rstrip()
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "- " + "\n  ".join([f"{fence}text", *lines, fence, source]).rstrip()
