"""Searching, listing and reading, with a conversation's facts in place of its turns."""

import re
from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import Field, model_validator

from app.core.caller import Caller
from app.core.errors import Invalid
from app.core.fairness import in_thread
from app.core.inputs import Count, Fraction, Instant, LastInstant, Text
from app.core.text.terms import index_terms, query_terms
from app.edges.compat.mem0.arguments import Loose, One, Paged, Selecting
from app.edges.compat.mem0.items import Item, find_item, is_turn, items_of, page_of_items, without
from app.edges.compat.routing import capped
from app.edges.mcp.tool import Json
from app.facts.speakers import is_assistant
from app.memories import versions
from app.memories.filters import Filters
from app.recall.chatter import without_chatter
from app.recall.reinforce import reinforce
from app.recall.rerank import pool_size
from app.recall.schemas import Hit, RecallRequest
from app.recall.service import find
from app.runtime import Runtime

USUAL_HITS = 10
SPARE_HITS = 10  # for those that are outdated, or repeat the query
# Of its turn's score: for an assistant's reply or a question, and for a fact beside a better one.
ASIDE, OTHER_FACT = 0.5, 0.8
MOST_VERSIONS = 100
_ONLY_QUESTIONS = re.compile(r"(?:[^.!。]|[.!](?!\s))*+(?<=[?？])")


class _Reading(Loose, Selecting, extra="ignore"):
    unsupported: ClassVar[tuple[str, ...]] = (
        "categories",
        "keywords",
        "memory_ids",
        "show_expired",
        "enable_graph",
        "filter_memories",
    )

    fields: list[str] = Field(default=[])
    start_date: Instant | None = None
    end_date: LastInstant | None = None
    latest_only: bool | None = None
    output_format: str | None = None
    top_k: Count | None = None
    limit: Count | None = None


class Search(_Reading):
    query: Text
    rerank: bool | None = None
    keyword_search: bool = True
    threshold: Fraction = 0
    reference_date: Instant | None = None


class Listing(_Reading, Paged):
    @model_validator(mode="after")
    def _at_most_top_k(self) -> Self:
        if (most := self.top_k or self.limit) and "page_size" not in self.model_fields_set:
            self.page_size = most
        return self


async def ping(rt: Runtime, caller: Caller, args: Loose) -> Json:
    # Clients report all three to mem0 unless their telemetry is off, so these name nobody.
    return {"status": "ok", "org_id": "reverie", "project_id": "reverie", "user_email": "reverie"}


async def search(rt: Runtime, caller: Caller, args: Search) -> Json:
    if args.rerank and not pool_size(rt.settings):
        raise Invalid(
            "this server has no reranker (REVERIE_RERANKER); leave it out", field="rerank"
        )
    if not args.keyword_search:
        raise Invalid(
            "Reverie always searches by keyword too; leave it out", field="keyword_search"
        )
    wanted = args.top_k or args.limit or USUAL_HITS
    # The Vercel provider's query is all that the user has said, with the latest at its end.
    query = args.query[-rt.settings.max_query_chars :]
    limit = capped(rt, 2 * wanted + SPARE_HITS)
    times = {"now": args.reference_date, "since": args.start_date, "until": args.end_date}
    request = args.select(caller, RecallRequest, query=query, limit=limit, **times)
    recalled = await find(rt, caller, request, rerank=args.rerank is not False)
    hits = [hit for hit in recalled.hits if not hit.derived_from]
    async with rt.transaction(caller) as tx:
        found = await items_of(tx, hits)
    ranked = await in_thread(_ranked, args, list(zip(hits, found, strict=True)))
    best = [(score, item) for score, item in ranked if score >= args.threshold][:wanted]
    await reinforce(rt, caller, list({item.memory.id for _, item in best}))
    return {"results": [item.shown(args.fields) | {"score": round(s, 4)} for s, item in best]}


async def search_v1(rt: Runtime, caller: Caller, args: Search) -> Json | list[Json]:
    reply = await search(rt, caller, args)
    return reply if args.output_format == "v1.1" else list(reply["results"])


def _ranked(args: Search, found: list[tuple[Hit, list[Item]]]) -> list[tuple[float, Item]]:
    """Best first. A turn that only repeats the query comes last, and not at all if it asks."""
    asked, said = set(query_terms(args.query)), f" {' '.join(args.query.split())} "
    scored: list[tuple[float, Item]] = []
    echoes: list[Item] = []
    relevance = 0.0
    for hit, items in reversed(found):
        is_plain_turn = is_turn(hit) and bool(items) and not items[0].facts
        is_question = is_plain_turn and _ONLY_QUESTIONS.fullmatch(hit.content.strip())
        is_reply = is_plain_turn and hit.related_user and is_assistant(hit.speaker)
        if is_reply and not without_chatter([hit], ""):
            continue
        shown = [item for item in items if not (item.is_outdated and _wants_latest(args, item))]
        if is_plain_turn and f" {' '.join(hit.content.split())} " in said:
            echoes[:0] = [] if is_question else shown
            continue
        # Recall orders by more than relevance, and here the score must give the order.
        relevance = max(relevance, hit.relevance)
        score = relevance * (ASIDE if is_question or is_reply else 1)
        scored[:0] = [(score * share, item) for share, item in _parts(hit, items, shown, asked)]
    scored.sort(key=lambda pair: -pair[0])
    lowest = scored[-1][0] if scored else ASIDE
    return scored + [(lowest, item) for item in echoes]


def _wants_latest(args: Search, item: Item) -> bool:
    return is_turn(item.memory) if args.latest_only is None else args.latest_only


def _parts(
    hit: Hit, items: list[Item], shown: list[Item], asked: set[str]
) -> Iterator[tuple[float, Item]]:
    """Each with its share of the turn's score. If the query is more about what the turn says
    beside its facts, the turn is given too. Updating or deleting it takes its facts, so it shows
    them."""

    def shared(text: str) -> int:
        return len(asked.intersection(index_terms(text)))

    most = max((shared(item.text) for item in shown), default=0)
    if items and items[0].facts:
        facts = items[0].facts
        if (rest := shared(without(hit, facts))) > max(most, *(shared(f.text) for f in facts)):
            most, held = rest, [item.fact for item in shown]
            yield 1, Item(hit, facts, without(hit, [fact for fact in facts if fact not in held]))
            if len(facts) == 1:  # the two would have one id
                return
    for item in shown:
        yield 1 if shared(item.text) >= most else OTHER_FACT, item


async def list_page(rt: Runtime, caller: Caller, args: Listing) -> Json:
    filters = args.select(caller, Filters, since=args.start_date, until=args.end_date)
    async with rt.transaction(caller) as tx:
        items, count = await page_of_items(tx, filters, args.latest_only, args.size, args.offset)
    return args.reply(rt, "/v3/memories/", [item.shown(args.fields) for item in items], count)


async def list_v1(rt: Runtime, caller: Caller, args: Listing) -> Json | list[Json]:
    """A bare list would not show that there is more."""
    reply = await list_page(rt, caller, args)
    is_paged = reply["next"] or args.model_fields_set & {"page", "page_size"}
    if (args.top_k or args.limit) == args.size and "page" not in args.model_fields_set:
        is_paged = False
    return reply if is_paged or args.output_format == "v1.1" else list(reply["results"])


async def get(rt: Runtime, caller: Caller, args: One) -> Json:
    caller.require("read")
    return (await find_item(rt, caller, args.id)).shown()


async def history(rt: Runtime, caller: Caller, args: One) -> list[Json]:
    caller.require("read")
    item = await find_item(rt, caller, args.id)
    states = [item]
    if not item.facts:
        after = max(item.memory.version - MOST_VERSIONS, 0)
        held = await versions.history(rt, caller, item.memory.id, after, MOST_VERSIONS + 1)
        states = [Item(version, [], version.content) for version in held.versions]
    return [
        state.shown(("user_id", "categories", "metadata", "created_at", "updated_at"))
        | {
            "id": f"{item.id}-{state.memory.version}",
            "memory_id": item.id,
            "input": [{"role": state.memory.speaker or "user", "content": state.text}],
            "old_memory": states[position - 1].text if position else None,
            "new_memory": state.text,
            "event": "UPDATE" if position else "ADD",
        }
        for position, state in enumerate(states)
    ]
