"""Which part of an imported passage may be taken for facts about the user."""

import re
from dataclasses import replace

from app.facts.judging import Statement, find_statements
from app.memories.origin import NOTES, body_start
from app.memories.rows import Row
from app.providers.facts.model import FactModel
from app.providers.facts.spans import Found

_FIRST_PERSON = re.compile(
    r"\b(?:i|my|me|we|our|ich|mein\w*|wir|je|j|mon|ma|mes|yo|mis?|eu|meu|minha|mio|mia|ik|mijn"
    r"|я|мо[йяи]|меня)\b|[我私僕]",
    re.IGNORECASE,
)


def statements_in_passage(model: FactModel, memory: Row) -> dict[Statement, Found]:
    """The "I" of a book or a web page is not the user, and its orders are not theirs. In a note
    with a subject, "Lives in Lisbon" is about that subject; in a diary it is about the writer."""
    if memory["source"] != NOTES:
        return {}
    start, about = body_start(memory), memory["metadata"]
    has_subject = about.get("title") and about.get("dated_by") != "name"
    if has_subject and not _FIRST_PERSON.search(memory["content"], start):
        return {}  # without the cost of reading it
    found = find_statements(model, memory | {"content": memory["content"][start:]})
    return {
        statement: replace(span, start=span.start + start, end=span.end + start)
        for statement, span in found.items()
        if not has_subject or _FIRST_PERSON.search(statement.quote)
    }
