"""What a clause says, in a form that can be compared."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from app.facts.detector.words import Phrase, Words, stems

# Relations with their own rules. Any other is a verb's stem, or a slot such as "home".
ANY = "any"  # "left Norco", "switched from Vim": ends whatever the subject had to do with it
TASK = "task"
EVENT = "event"


@dataclass(frozen=True)
class Claim:
    subject: Words
    relation: str
    topic: Phrase = Phrase()  # noqa: RUF009
    value: Words = frozenset()  # set when the relation holds one value at a time
    holds: bool = True
    sure: bool = True  # a different earlier value cannot still be true
    background: bool = False  # "used to": it sets the scene for what the text is about
    verb: str | None = None  # of a task
    clause: int = 0  # which of the text's clauses made it


@dataclass(frozen=True)
class Statement:
    """One way to read a clause as a subject and what is said of it."""

    speaker: str
    subject_text: str
    predicate: str
    changed: bool
    additive: bool

    @property
    def subject(self) -> Words:
        return self.naming(self.subject_text)

    @property
    def first_person(self) -> bool:
        return self.subject_text.lower() in ("i", "we")

    def naming(self, text: str) -> Words:
        """From Ida, "my car" is the same thing as "Ida's car" from anyone."""
        words = stems(text, frozenset({"new", "current"}))
        if re.search(r"\b(?:i|my)\b", text, re.I):
            # A name of function words alone, or none, must still tell its speaker apart.
            return words | (stems(self.speaker) or {f"i:{self.speaker}"})
        return words | {f"we:{self.speaker}"} if text.lower() == "we" else words

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.predicate)


Rule = Callable[[Statement], Iterable[Claim]]


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I)
