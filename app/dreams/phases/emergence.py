"""Phase 5. Links related memories that lie far apart in time, and yields a thought: what has
changed, or else two of them side by side."""

from collections import Counter
from datetime import timedelta

from app.core.db.transaction import Transaction
from app.dreams.llm.citations import EVIDENCE, CitedText, as_data, keep_verified, verify
from app.dreams.phases.batch import (
    Ask,
    Batch,
    Findings,
    Note,
    Phase,
    SourceMemory,
    dated_lines,
    quotes_of,
)
from app.dreams.phases.changes import earlier_ids, notes_on_changes
from app.dreams.queries import preceding
from app.dreams.text.sentences import STRONG
from app.dreams.text.topics import topics_in
from app.graph.links import Edge
from app.providers.llm import Reply
from app.search.nearest import nearest_in_partition

APART = timedelta(days=14)
PROBES = 5
NEIGHBOURS = 8
CLOSE = 0.6
MOST_LINKS = 3
STRENGTH = 0.5
ENOUGH_QUOTED = 0.04  # a thought for every 50 memories, while it only sets two side by side
_TASK = f"""Each pair of memories here is related, but weeks or more apart. Write at most one
thought: a change, a pattern or a connection that neither memory shows alone. Quote both.
{EVIDENCE}"""

Pair = tuple[SourceMemory, SourceMemory]


class Thoughts(Reply):
    thoughts: list[CitedText]


async def gather(tx: Transaction, batch: Batch) -> list[int]:
    """Vectors reach past the recent memories, to any time."""
    batch.has_thought = await tx.sql.fetchval(
        """SELECT coalesce((SELECT dream_id FROM dream_notes WHERE partition_id = $1
                            AND phase = 'emergence' ORDER BY id DESC LIMIT 1) = $2, false)""",
        batch.partition_id,
        batch.dream_id,
    )
    probes = sorted(batch.new, key=lambda s: -s.key_sentence.score if s.key_sentence else 0)
    probed = [source.id for source in probes[:PROBES] if source.key_sentence]
    near = await nearest_in_partition(tx, probed, NEIGHBOURS)
    batch.pairs += [
        (other, n) for n in probed for other, cosine in near.get(n, ()) if cosine >= CLOSE
    ]
    return [*earlier_ids(batch), *(other for other, _ in batch.pairs), *await preceding(tx, batch)]


def extract(batch: Batch) -> Findings:
    pairs = _echoes(batch)
    thoughts = [thought for pair in pairs if (thought := _thought(batch, pair))]
    enough = batch.has_thought or batch.has_enough("emergence", ENOUGH_QUOTED)
    return Findings(notes_on_changes(batch) or ([] if enough else thoughts[:1]), _links(pairs))


async def think(ask: Ask, batch: Batch) -> Findings:
    pairs = _echoes(batch)
    if not pairs or batch.has_thought:
        return Findings(links=_links(pairs))
    reply = await ask(_TASK, [as_data(pair) for pair in pairs], Thoughts)
    shown = [source for pair in pairs for source in pair]
    notes = [verify(thought, shown, "introspective") for thought in reply.thoughts]
    joining = [n if n and len({q.memory_id for q in n.quotes}) > 1 else None for n in notes]
    findings = keep_verified(batch, joining, 1)
    findings.links = _links(pairs)
    return findings


def _echoes(batch: Batch) -> list[Pair]:
    """The pairs whose sentences share the most words that few others use."""
    said = [(s, s.key_sentence) for s in batch.unquoted("emergence") if s.key_sentence]
    people = {source.id: batch.person(source) for source, _ in said}
    said = [(source, sentence) for source, sentence in said if sentence.score >= STRONG]
    uses = Counter(term for _, sentence in said for term in sentence.terms)
    rare = {term for term, count in uses.items() if count <= max(3, len(said) // 20)}
    scored = []
    for place, (then, first) in enumerate(said):
        for now, second in said[place + 1 :]:
            if now.occurred_at - then.occurred_at < APART or people[now.id] != people[then.id]:
                continue
            if batch.new_ids.isdisjoint((then.id, now.id)) or first.terms == second.terms:
                continue
            close = (then.id, now.id) in batch.pairs or (now.id, then.id) in batch.pairs
            shared = len(first.terms & second.terms & rare) + close
            if shared >= 2:
                overlap = shared / len(first.terms | second.terms) ** 0.5
                scored.append((overlap * min(first.score, second.score), then, now))
    pairs: list[Pair] = []
    for _, then, now in sorted(scored, key=lambda each: -each[0]):
        if len(pairs) < MOST_LINKS and not any(then in pair or now in pair for pair in pairs):
            pairs.append((then, now))
    return pairs


def _links(pairs: list[Pair]) -> list[Edge]:
    return [Edge(now.id, then.id, "relates", STRENGTH) for then, now in pairs]


def _thought(batch: Batch, pair: Pair) -> Note | None:
    then, now = pair
    if not then.key_sentence or not now.key_sentence:
        return None
    if then.cited_by or now.cited_by:
        return None  # another note has its words already
    before = topics_in(then.key_sentence.text)
    shared = [label for topic, label in topics_in(now.key_sentence.text).items() if topic in before]
    # A shared subject, such as the user's name at the start of each note, is no connection.
    shared = [s for s in shared if s not in batch.people and s != now.first_word]
    if not shared:
        return None
    label, days = max(shared, key=len), (now.occurred_at - then.occurred_at).days
    gap = f"{days // 7} weeks" if days < 70 else f"{round(days / 30.4)} months"
    quotes = quotes_of([then.key_sentence, now.key_sentence])
    content = f"{batch.title(now, label)}, then and {gap} later:\n{dated_lines(batch, quotes)}"
    return Note(type="introspective", content=content, quotes=quotes)


PHASE = Phase("emergence", gather, extract, think)
