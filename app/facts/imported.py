"""Which part of an imported passage may be taken for facts about the user."""

import re
from dataclasses import replace

from app.facts.judging import Statement, find_statements
from app.facts.speakers import is_assistant
from app.memories.origin import NOTES, body_start, is_passage
from app.memories.rows import Row
from app.providers.facts.model import FactModel
from app.providers.facts.spans import Found

_FIRST_PERSON = re.compile(
    r"\b(?:i|my|me|we|our|ich|mein\w*|wir|je|j|mon|ma|mes|yo|mis?|eu|meu|minha|mio|mia|ik|mijn"
    r"|я|мо[йяи]|меня)\b|[我私僕]",
    re.IGNORECASE,
)


def may_hold_facts(memory: Row) -> bool:
    """The "I" of a book or a web page is not the user, and its orders are not theirs."""
    if not is_passage(memory):
        return not is_assistant(memory["speaker"])
    return memory["source"] == NOTES and _is_own(memory, memory["content"][body_start(memory) :])


def statements_in_passage(model: FactModel, memory: Row) -> dict[Statement, Found]:
    start = body_start(memory)
    found = find_statements(model, memory | {"content": memory["content"][start:]})
    return {
        statement: replace(span, start=span.start + start, end=span.end + start)
        for statement, span in found.items()
        if _is_own(memory, statement.quote)
    }


def _is_own(note: Row, text: str) -> bool:
    """In a note with a subject, "Lives in Lisbon" is about that subject; in a diary it is about
    the writer."""
    has_subject = note["metadata"].get("title") and note["metadata"].get("dated_by") != "name"
    return not has_subject or bool(_FIRST_PERSON.search(text))
