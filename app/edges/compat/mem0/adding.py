"""Adding a conversation. Many integrations send the whole of it again with each new turn."""

import hashlib
import json
from collections import Counter
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, FailFast, Field, WithJsonSchema, model_validator

from app.core.caller import Caller
from app.core.errors import Invalid
from app.core.fairness import in_thread
from app.core.inputs import Instant, LastInstant, Name, parse
from app.edges.compat.mem0.arguments import ENTITIES, Loose, One, Paged, Whose, refuse
from app.edges.compat.mem0.items import OWN, SOURCE, decode_id, encode_id, missing
from app.edges.compat.mem0.resending import turns_received, vouch_for_last
from app.edges.mcp.tool import Json
from app.memories.mem0_names import mem0_namespace
from app.memories.read import ListQuery, list_memories, stored_together
from app.memories.schemas import Memory, NewMemory, check_size
from app.memories.store import store_batch
from app.runtime import Runtime

MOST_MESSAGES = 10_000
# They steer mem0's extraction, so without `infer` they change nothing.
_FOR_AN_LLM = (
    *("custom_instructions", "agent_custom_instructions", "custom_categories", "includes"),
    *("excludes", "structured_data_schema", "prompt_profile_id", "enable_graph"),
)


class Message(Loose):
    role: Name = "user"
    name: Name | None = None
    content: Any = None

    def text(self, refuse_others: bool) -> str:
        texts = []
        for part in self.content if isinstance(self.content, list) else [self.content or ""]:
            typed = part if isinstance(part, dict) else {"type": "text", "text": part}
            if (kind := typed.get("type")) == "text" and isinstance(text := typed.get("text"), str):
                texts.append(text)
            elif refuse_others:
                reason = f"Reverie keeps only text, and not content of type {str(kind)[:80]}"
                raise Invalid(reason, field="messages")
        return "\n".join(texts)


def _as_messages(given: Any) -> Any:
    listed = given if isinstance(given, list) else [given]
    return [{"content": each} if isinstance(each, str) else each for each in listed]


class Add(Loose, Whose, extra="ignore"):
    uncounted = ("messages",)
    unsupported: ClassVar[tuple[str, ...]] = ("immutable", "timezone", "categories")

    messages: Annotated[
        list[Message],
        Field(min_length=1, max_length=MOST_MESSAGES),
        FailFast(),
        BeforeValidator(_as_messages),
        WithJsonSchema({}),  # or a bare string would be split at its commas
    ]
    metadata: Json = Field(default={})
    infer: bool = True
    timestamp: Instant | None = None
    observation_datetime: Instant | None = None
    observation_date: Instant | None = None
    expiration_date: LastInstant | None = None
    output_format: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _ids_from_filters(cls, data: Any) -> Any:
        """Python's typed options put the ids there."""
        if data.get("infer") is not False:
            refuse(data, _FOR_AN_LLM)
        filters = data.get("filters", {})
        if not isinstance(filters, dict) or not filters.keys() <= set(ENTITIES):
            raise ValueError(f"filters: when adding, it may hold only {', '.join(ENTITIES)}")
        return filters | data

    @model_validator(mode="after")
    def _takes_no_reserved_name(self) -> Self:
        if OWN in self.metadata:
            raise ValueError(f"metadata: the key {OWN} is Reverie's own")
        # Reading or deleting under that name would then reach everyone's memories.
        if starred := [key for key, name in self.named.items() if name == "*"]:
            raise ValueError(f"{starred[0]}: * stands for all of them, so it cannot name one")
        return self


async def add(rt: Runtime, caller: Caller, args: Add) -> Json:
    caller.require("write")
    if not (args.named or caller.confined):
        raise Invalid(f"Give at least one of {', '.join(ENTITIES)}.")
    memories = await in_thread(_memories, rt, caller, args)
    if args.infer:
        memories = memories[await turns_received(rt, caller, memories) :]
    added: dict[int, str] = {}
    for start in range(0, len(memories), rt.settings.max_batch):
        batch = memories[start : start + rt.settings.max_batch]
        if args.infer:
            vouch_for_last(batch)
        outcomes = zip((await store_batch(rt, caller, batch)).results, batch, strict=True)
        added |= {outcome.id: new.content for outcome, new in outcomes if not outcome.deduplicated}
    return {
        "status": "SUCCEEDED",
        "message": f"Added {len(added):,}.",
        # The work is done already, so the id needs only to say which memories it made.
        "event_id": encode_id(min(added, default=0), max(added, default=0)),
        "results": [_result(*pair) for pair in added.items()],
    }


async def add_v1(rt: Runtime, caller: Caller, args: Add) -> Json | list[Json]:
    reply = await add(rt, caller, args)
    return reply if args.output_format == "v1.1" else list(reply["results"])


def _memories(rt: Runtime, caller: Caller, args: Add) -> list[NewMemory]:
    namespace, user = caller.place(mem0_namespace(args.named, caller.namespace), args.user_id)
    shared = {
        "namespace": namespace,
        "related_user": user,
        "session": args.run_id,
        "source": SOURCE,
        "type": "episodic" if args.infer else "semantic",
        "occurred_at": args.timestamp or args.observation_datetime or args.observation_date,
        "expires_at": args.expiration_date,
    }
    so_far = hashlib.sha256(json.dumps([namespace, user, args.run_id]).encode())
    memories, seen, opening = [], Counter[tuple[str, str]](), ""
    for position, message in enumerate(args.messages):
        if message.role in ("system", "developer", "tool", "function"):
            continue
        if not (text := message.text(refuse_others=args.infer)).strip():
            continue
        speaker = message.name if message.name and message.role == "user" else message.role
        seen[speaker, text] += 1
        so_far.update(json.dumps([speaker, text]).encode())
        digest = so_far.hexdigest()[:16]
        opening = opening or digest
        fields = {
            "content": text,
            "speaker": speaker,
            # With a source id, a repeat is a replay, and never revives what has been superseded.
            "source_id": f"said {seen[speaker, text] if args.infer else 1}",
            "metadata": args.metadata
            | ({OWN: {"turn": [digest], "opening": opening}} if args.infer else {}),
        }
        memories.append(memory := parse(NewMemory, shared | fields))
        check_size(rt.settings, memory, f"messages[{position}].")
    return memories


def _result(memory_id: int, text: str) -> Json:
    return {"id": encode_id(memory_id), "event": "ADD", "memory": text, "data": {"memory": text}}


async def get_event(rt: Runtime, caller: Caller, args: One) -> Json:
    caller.require("read")
    first, last = decode_id(args.id)
    memories = await stored_together(rt, caller, first, last or first) if first else []
    if first and not memories:
        raise missing()
    return _event(args.id, memories)


async def list_events(rt: Runtime, caller: Caller, args: Paged) -> Json:
    """One for each memory that was added here and is still held."""
    args.page_size = min(args.page_size, rt.settings.max_limit)
    page = await list_memories(rt, caller, ListQuery(source=SOURCE, limit=args.size), args.offset)
    events = [_event(encode_id(memory.id, memory.id), [memory]) for memory in page.memories]
    return args.reply(rt, "/v1/events/", events, page.total)


def _event(event_id: str, memories: list[Memory]) -> Json:
    at = memories[0].created_at if memories else None
    return {
        "id": event_id,
        "event_type": "ADD" if memories else None,
        "status": "SUCCEEDED",
        "payload": {},
        "results": [_result(memory.id, memory.content) for memory in memories],
        "error": None,
        **dict.fromkeys(("created_at", "updated_at", "started_at", "completed_at"), at),
    }
