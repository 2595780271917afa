"""Checks that what a model gives as a quote is in the text."""

import re

SHORTEST_BYTES, LONGEST_CHARS = 4, 2000
_ALIKE = {mark: f"[{marks}]" for marks in ("'‘’", '"“”') for mark in marks}


def find_quote(quote: str, text: str) -> tuple[int, int] | None:
    """Where it stands. Models change spacing, case and quotation marks, so those may differ."""
    quote = quote.strip()
    too_short = len(quote.encode()) < SHORTEST_BYTES and quote != text.strip()
    if too_short or not 0 < len(quote) <= LONGEST_CHARS:
        return None
    if (start := text.find(quote)) >= 0:
        return start, start + len(quote)
    words = ("".join(_ALIKE.get(c) or re.escape(c) for c in word) for word in quote.split())
    found = re.search(r"\s++".join(words), text, re.IGNORECASE)
    return found.span() if found else None
