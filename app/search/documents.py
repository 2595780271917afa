"""What ranking needs to know of a memory's text. It is worked out once, when it is written."""

from base64 import b64encode
from binascii import a2b_base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.core.crypto.codec import Codec
from app.core.text.dates import Period, find_dates
from app.core.text.terms import index_terms
from app.core.text.traits import traits_of

Row = dict[str, Any]  # of `memories`, with its text decoded
MAX_PERIODS = 16
LONGEST_FILED_DAYS = 92  # a memory that names a longer period is not filed under its months


@dataclass
class Document:
    # In order, with repeats. The garbage collector would walk a list, while all threads wait.
    terms: tuple[str, ...]
    traits: int
    periods: list[Period]


@dataclass
class StoredDocuments:
    """Many documents side by side. An `owner` is a position in the batch."""

    traits: NDArray[np.int32]
    lengths: NDArray[np.intp]
    term_ids: NDArray[np.int32]  # each document's in turn
    periods: NDArray[np.int32]  # rows of owner, first day and last day, as ordinals


# No word holds a space, so these terms never meet one.
def speaker_term(term: str) -> str:
    return f"speaker {term}"


def tag_term(term: str) -> str:
    return f"tag {term}"


def month_terms(period: Period) -> list[str]:
    first, last = (day.year * 12 + day.month - 1 for day in (period.first, period.last))
    return [f"month {month // 12}-{month % 12 + 1}" for month in range(first, last + 1)]


def text_of(row: Row) -> str:
    """All that is read to index and embed it."""
    return " ".join([row["content"], row["summary"] or "", *row["tags"], *row["concepts"]])


def describe(row: Row) -> Document:
    content, concepts = row["content"], [] if row["concepts_inferred"] else row["concepts"]
    speaker, tags = index_terms(row["speaker"] or ""), index_terms("\n".join(row["tags"]))
    terms = index_terms("\n".join([content, row["summary"] or "", *concepts]))
    terms += [*speaker, *tags, *map(speaker_term, speaker), *map(tag_term, tags)]
    periods = list(dict.fromkeys(find_dates(content, row["occurred_at"].date())))[:MAX_PERIODS]
    for period in periods:
        if (period.last - period.first).days <= LONGEST_FILED_DAYS:
            terms += month_terms(period)
    return Document(tuple(terms), traits_of(content), periods)


def pack(codec: Codec, memory_id: int, document: Document, term_ids: Mapping[str, int]) -> str:
    """Little-endian 32-bit numbers: traits, how many periods, their ends, then the term ids."""
    days = [day.toordinal() for period in document.periods for day in (period.first, period.last)]
    words = [term_ids[term] for term in document.terms]
    numbers = np.array([document.traits, len(document.periods), *days, *words], "<i4")
    return codec.seal(b64encode(numbers.tobytes()).decode(), _place(memory_id))


def unpack(codec: Codec, ids: Sequence[int], bodies: Sequence[str]) -> StoredDocuments:
    packed = [a2b_base64(codec.open(body, _place(i))) for i, body in zip(ids, bodies, strict=True)]
    numbers = np.frombuffer(b"".join(packed), "<i4")
    sizes = np.array([len(one) // 4 for one in packed], np.intp)
    starts = np.cumsum(sizes) - sizes
    counts = numbers[starts + 1]
    headers = 2 + 2 * counts
    position = np.arange(len(numbers)) - np.repeat(starts, sizes)
    is_term = position >= np.repeat(headers, sizes)
    days = numbers[~is_term & (position >= 2)].reshape(-1, 2)
    owners = np.repeat(np.arange(len(ids), dtype=np.int32), counts)
    periods = np.column_stack([owners, days])
    return StoredDocuments(numbers[starts], sizes - headers, numbers[is_term], periods)


def _place(memory_id: int) -> str:
    return f"documents/{memory_id}/body"
