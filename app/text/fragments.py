"""Cuts text into pieces that an embedding model sees whole."""

import re

# An estimate, kept under the default model's window of 256 with room for a speaker's name.
MAX_TOKENS = 200

# Roughly one word piece each. Small English models spell other scripts letter by letter.
_PIECE = re.compile(r"[A-Za-z][a-z]{0,7}|\d{1,2}|\S")
_SENTENCE_END = re.compile(r"[.!?](?=\s)|[。！？\n]")
_SPACE = re.compile(r"\s")


def fragments(text: str) -> list[str]:
    """At least one piece; together they hold all of the text, in order."""
    starts = [piece.start() for piece in _PIECE.finditer(text)]
    pieces, begin, first = [], 0, 0
    while (left := len(starts) - first) > MAX_TOKENS:
        # The last two pieces share what is left, so that neither is a scrap.
        size = MAX_TOKENS if left > 1.5 * MAX_TOKENS else left * 2 // 3
        end = _last_break(text, starts[first + size // 2], starts[first + size])
        pieces.append(text[begin:end].strip())
        begin = end
        while starts[first] < end:
            first += 1
    return [*pieces, text[begin:].strip() or text]


def _last_break(text: str, low: int, high: int) -> int:
    for pattern in (_SENTENCE_END, _SPACE):
        if ends := [match.end() for match in pattern.finditer(text, low, high)]:
            return ends[-1]
    return high
