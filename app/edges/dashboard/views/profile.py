"""The facts behind a profile: what holds, what each replaced, and what is in doubt."""

from dataclasses import dataclass

from pydantic import Field

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.fairness import in_thread
from app.core.inputs import Id
from app.facts.profile import Profile, ProfileQuery, build_profile
from app.facts.profile_queries import gather, reached_partitions
from app.facts.queries import (
    SHOWN,
    TOPICS,
    facts_query,
    facts_replaced_by,
    fetch_facts,
    holding,
    to_fact,
    with_quotes,
)
from app.facts.schemas import Fact, Topic
from app.facts.service import reading_status
from app.memories.filters import Filters
from app.memories.schemas import Memory
from app.runtime import Runtime

OF_A_TOPIC, DOUBTS, PAGE = 6, 3, 40


class FactListQuery(Filters):
    topic: Topic | None = None
    dismissed: bool = False
    cursor: Id | None = Field(default=None, description="The last fact of the page before.")


@dataclass(frozen=True)
class ProfileView:
    topics: dict[Topic, list[Fact]]
    cut_topics: set[Topic]
    replaced: dict[int, list[Fact]]  # by the fact that ended them
    doubts: list[tuple[Fact, Fact]]  # a fact, and the later one that may have ended it
    more_doubts: bool
    notes: list[Memory]  # those that an agent gets whole
    agent: Profile
    status: str


@dataclass(frozen=True)
class FactList:
    facts: list[Fact]
    replaced: dict[int, list[Fact]]
    next_cursor: int | None


async def profile_view(rt: Runtime, caller: Caller, query: ProfileQuery) -> ProfileView:
    async with rt.transaction(caller) as tx:
        material = await gather(tx, query)
        facts = sorted((fact for fact, _ in material.facts), key=_pinned_then_newest)
        by_topic = {topic: [f for f in facts if f.topic == topic] for topic in TOPICS}
        topics = {topic: found[:OF_A_TOPIC] for topic, found in by_topic.items() if found}
        replaced = await facts_replaced_by(
            tx, [fact for found in topics.values() for fact in found]
        )
        unsure = [] if query.as_of else [fact for fact in facts if fact.maybe_superseded_by]
        later = await fetch_facts(tx, [fact.maybe_superseded_by or 0 for fact in unsure[:DOUBTS]])
        status = await reading_status(rt, tx)
    agent = await in_thread(build_profile, material, query.token_budget, query.zone(caller))
    whole = {entry.id for entry in (*agent.self_model, *agent.facts) if entry.fact_id is None}
    whole -= {fact.memory_id for fact in facts}
    enders = {fact.id: fact for fact in later}
    return ProfileView(
        topics=topics,
        cut_topics={topic for topic, found in by_topic.items() if found[OF_A_TOPIC:]},
        replaced=replaced,
        doubts=[(f, enders[n]) for f in unsure[:DOUBTS] if (n := f.maybe_superseded_by) in enders],
        more_doubts=len(unsure) > DOUBTS,
        notes=[note for note in material.notes if note.id in whole],
        agent=agent,
        status=status,
    )


async def fact_list(
    rt: Runtime, caller: Caller, query: FactListQuery, most: int = PAGE
) -> FactList:
    """The current facts, or those that were dismissed. The newest first."""
    query = query.model_copy(update={"current_only": not query.dismissed})
    async with rt.transaction(caller) as tx:
        params = Params([[query.topic] if query.topic else TOPICS])
        where = [
            "f.partition_id = reached.id AND f.topic = t.topic",
            "f.decision = 'dismissed'" if query.dismissed else SHOWN,
            await holding(tx, query, params),
        ]
        if query.cursor:
            last = f"SELECT occurred_at, id FROM facts WHERE id = {params(query.cursor)}"
            where.append(f"(f.occurred_at, f.id) < ({last})")
        newest = f"ORDER BY f.occurred_at DESC, f.id DESC LIMIT {most + 1}"
        rows = await tx.sql.fetch(
            f"""SELECT f.* FROM ({reached_partitions(tx, query, params)}) reached,
                unnest($1::text[]) t (topic),
                LATERAL ({facts_query("facts f", " AND ".join(where), newest)}) f {newest}""",
            *params,
        )
        facts = [to_fact(*quoted) for quoted in await with_quotes(tx, rows[:most])]
        replaced = await facts_replaced_by(tx, facts)
    return FactList(facts, replaced, rows[most - 1]["id"] if rows[most:] else None)


def _pinned_then_newest(fact: Fact) -> tuple[bool, float, int]:
    return not fact.pinned, -fact.valid_from.timestamp(), fact.id
