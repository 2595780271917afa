"""Reads labelled lives. `python -m training.lives FILE...` checks files and counts their labels."""

import re
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

DATA = Path(__file__).with_name("data")
TOPICS = ("rule", "health", "identity", "people", "work", "other", "plan")
HELD_OUT_ONE_IN = 12
_LABEL = re.compile(r"\[\[(\w+) ([\w-]+)((?: (?:ends|same) [\w,-]+)*): (.+?)\]\]", re.DOTALL)


@dataclass(eq=False)
class Fact:
    turn: int
    start: int
    end: int
    quote: str
    topic: str
    name: str = ""
    first: "Fact | None" = None  # the fact that it restates
    ends: list["Fact"] = field(default_factory=list)
    ended_by: "Fact | None" = None

    @property
    def origin(self) -> "Fact":
        return self.first or self

    def holds_at(self, turn: int) -> bool:
        """Whether it was said before that memory, and had not ended by then."""
        return self.turn < turn and (not self.ended_by or self.ended_by.turn >= turn)


@dataclass(eq=False)
class Life:
    name: str
    language: str
    turns: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)

    @property
    def turns_without_facts(self) -> list[int]:
        return sorted(set(range(len(self.turns))) - {fact.turn for fact in self.facts})


def is_held_out(name: str) -> bool:
    """What is held out sets the thresholds, so the networks never see it."""
    return zlib.crc32(name.encode()) % HELD_OUT_ONE_IN == 0


def lives(held_out: bool) -> list[Life]:
    every = (life for path in sorted(DATA.glob("lives/*.txt")) for life in read_lives(path))
    return [life for life in every if is_held_out(life.name) == held_out]


def read_table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8-sig").splitlines()]


def read_lives(path: Path) -> Iterator[Life]:
    life, by_id = None, dict[str, Fact]()
    for number, line in enumerate(path.read_text("utf-8-sig").split("\n"), 1):
        try:
            if line.startswith("= "):
                if life:
                    yield life
                _, name, language = line.split()
                life, by_id = Life(f"{path.stem}/{name}", language), {}
            elif line.strip():
                if life is None:
                    raise ValueError("a file starts with '= name language'")
                _add_turn(life, line.strip().replace("\\n", "\n"), by_id)
        except ValueError as error:
            raise SystemExit(f"{path}, line {number}: {error}") from None
    if life:
        yield life


def _add_turn(life: Life, line: str, by_id: dict[str, Fact]) -> None:
    text, done = "", 0
    for match in _LABEL.finditer(line):
        topic, name, relations, quote = match.groups()
        if topic not in TOPICS or name in by_id or "[[" in quote:
            raise ValueError(f"'{topic} {name}' needs a known topic, a new id and closing brackets")
        text += line[done : match.start()]
        fact = Fact(len(life.turns), len(text), len(text) + len(quote), quote, topic, name)
        text, done = text + quote, match.end()
        for relation, names in re.findall(r"(ends|same) (\S+)", relations):
            for other in names.split(","):
                if other not in by_id:
                    raise ValueError(f"no earlier fact has the id '{other}'")
                _relate(life, fact, relation, by_id[other].origin)
        by_id[name] = fact
        life.facts.append(fact)
    text += line[done:]
    if re.search(rf"\[\[({'|'.join(TOPICS)})\b", text):
        raise ValueError("a label is not of the form [[topic id ends a,b: quote]]")
    life.turns.append(text)


def _relate(life: Life, fact: Fact, relation: str, origin: Fact) -> None:
    if relation == "same":
        # What is said again after it had ended is a new fact.
        fact.first = None if origin.ended_by else origin
        return
    for old in life.facts:
        if old.origin is origin and not old.ended_by and old.turn < fact.turn:
            old.ended_by = fact
            fact.ends.append(old)


if __name__ == "__main__":
    counts = Counter[str]()
    for each in (life for name in sys.argv[1:] for life in read_lives(Path(name))):
        counts.update({"lives": 1, "memories": len(each.turns), "facts": len(each.facts)})
        counts["endings"] += sum(len(fact.ends) for fact in each.facts)
        counts["memories without a fact"] += len(each.turns_without_facts)
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
