"""Examples of whether a stretch of text is a lasting fact, cut as the finder cuts them."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence

from app.providers.facts.tokens import Excerpt, excerpt
from training.lives import DATA, Fact, Life, read_table
from training.pairs import Pair, contrasts

FACTS, OTHERS, REQUESTS = 520, 680, 500  # in an epoch
WHOLE_SHARE, FRAGMENT_SHARE, BARE_SHARE, LONGEST_WHOLE_CHARS = 0.3, 0.05, 0.1, 220
_SENTENCE = re.compile(r"\S.*?(?:[.!?]+(?=\s)|$)", re.MULTILINE)
_CLAUSE = re.compile(r"\w.*?(?=[,;:]\s| (?:and|but|so|because) |$)")
_FIRST_WORDS = re.compile(r"\S+ \S+(?= \S+ \S+ \S+)")
_PERSONAL = re.compile(r"\b(i|im|my|me|we|our|always|never|don't|use)\b", re.IGNORECASE)


def as_found(life: Life, fact: Fact) -> Excerpt:
    """The finder's quotes are sometimes wider than a writer's."""
    turn = life.turns[fact.turn]
    for sentence in _SENTENCE.finditer(turn) if random.random() < WHOLE_SHARE else ():
        start, end = sentence.span()
        if start <= fact.start and fact.end <= end <= start + LONGEST_WHOLE_CHARS:
            return excerpt(turn, start, end)
    return excerpt(turn, fact.start, fact.end)


def choose_statements(
    lives: Sequence[Life], answers: Mapping[tuple[str, str], float]
) -> list[Pair]:
    """First those that were answered wrongly, and then those that have not been asked yet."""

    def worth(example: Pair) -> float:
        last = answers.get(("", example.later.quote))
        wrong = 0.25 if last is None else abs(example.answer - last)
        return wrong + random.gauss(0, 0.15) + 0.1 * bool(_PERSONAL.search(example.later.quote))

    examples = [each for life in lives if life.language == "en" for each in _examples(life)]
    for label, text in read_table(DATA / "statements.tsv"):
        examples.append(Pair("", Excerpt(text), label != "N"))
    bare = [each for each in contrasts(held_out=False) if each.english]
    examples += [Pair("", Excerpt(c.earlier), True) for c in bare if random.random() < BARE_SHARE]
    examples.sort(key=worth, reverse=True)
    facts, others = ([each for each in examples if each.answer == is_so] for is_so in (True, False))
    requests = [
        Pair("", Excerpt(text), label != "N") for label, text in read_table(DATA / "requests.tsv")
    ]
    return facts[:FACTS] + others[:OTHERS] + sorted(requests, key=worth)[-REQUESTS:]


def _examples(life: Life) -> Iterator[Pair]:
    for fact in life.facts:
        yield Pair("", as_found(life, fact), True)
        cut = _FIRST_WORDS.match(life.turns[fact.turn], fact.start, fact.end)
        if (
            cut
            and not cut[0].lower().startswith(("my", "our"))
            and random.random() < FRAGMENT_SHARE
        ):
            yield Pair("", excerpt(cut.string, *cut.span()), False)
    for number, turn in enumerate(life.turns):
        facts = [fact for fact in life.facts if fact.turn == number]
        for sentence in _SENTENCE.finditer(turn):
            clauses = [clause.span() for clause in _CLAUSE.finditer(turn, *sentence.span())]
            for start, end in {sentence.span(), *random.sample(clauses, min(len(clauses), 1))}:
                if not any(fact.start < end and start < fact.end for fact in facts):
                    yield Pair("", excerpt(turn, start, end), False)
