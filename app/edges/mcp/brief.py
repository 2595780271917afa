"""A recall as lines of text, which cost an agent little more than the passages themselves."""

from collections.abc import Sequence
from datetime import tzinfo

from app.core.caller import Caller
from app.core.fairness import in_thread
from app.core.text.inert import inert_line
from app.core.text.tokens import estimate_tokens
from app.core.zones import day_in
from app.recall.question import read_question
from app.recall.reinforce import reinforce
from app.recall.replacements import outdated_notes
from app.recall.schemas import Hit, RecallRequest
from app.recall.service import find
from app.runtime import Runtime

MOST_GROWTH = 1.5
NOTHING = "Nothing found. Other words may find it."
DEGRADED = "(Searched by keyword only.)"


async def brief(rt: Runtime, caller: Caller, request: RecallRequest, budget: int) -> str:
    if "skip_chatter" not in request.model_fields_set:
        request = request.model_copy(update={"skip_chatter": True})
    found = await find(rt, caller, request)
    question = read_question(request.query or "", rt.clock().date())
    about_time = question.asks_when or bool(question.periods)
    lines = await in_thread(_lines, found.hits, about_time, request.zone(caller))
    kept = {}
    for hit, line in zip(found.hits, lines, strict=True):
        if (cost := estimate_tokens(f"{line}\n")) <= budget:
            kept[hit.id] = line
            budget -= cost
    if request.track_access:
        await reinforce(rt, caller, list(kept))
    rest = [f"#{hit.id}" for hit in found.hits if hit.id not in kept]
    notes = [f"(Past the budget: {' '.join(rest)})"] * bool(rest) + [DEGRADED] * found.degraded
    return "\n".join([*(kept.values() if found.hits else [NOTHING]), *notes])


def _lines(hits: Sequence[Hit], about_time: bool, zone: tzinfo) -> list[str]:
    """Very short memories go without their dates, unless those are what was asked for."""
    texts = [_text(hit, zone) for hit in hits]
    pairs = list(zip(hits, texts, strict=True))
    dated = [f"#{hit.id} {day_in(hit.occurred_at, zone)} {text}" for hit, text in pairs]
    if about_time or len("\n".join(dated)) <= MOST_GROWTH * sum(len(hit.passage) for hit in hits):
        return dated
    return [f"#{hit.id} {text}" for hit, text in pairs]


def _text(hit: Hit, zone: tzinfo) -> str:
    labels = "".join(f"{label}: " for label in (hit.related_user, hit.speaker, hit.key) if label)
    ended = f"[outdated by #{hit.superseded_by}] " if hit.superseded_by else ""
    return inert_line(ended + labels + hit.excerpt() + outdated_notes(hit, zone, whole=False))
