"""The sentences of a document's passage, which get vectors of their own after its fragments'.

A question is mostly answered by one sentence, whose meaning the rest of its passage drowns.
"""

import re
from collections.abc import Callable

from app.core.text.citations import FILE_SESSION
from app.search.documents import Row

_PROSE = ("pdf", "docx", "html", "epub")  # a note's paragraph or a sheet's row is short already
_GAP = re.compile(r"(?<=[.!?])\s+(?=[A-Z`*])|\n(?=[-|]|\d\.)")
_LONGEST_PASSAGE, _MOST, _FEWEST_WORDS = 2000, 16, 3


def sentence_texts(row: Row, fits: Callable[[str], bool]) -> list[str]:
    """Each below the passage's first line, which has its headings. An item or row counts as one."""
    is_prose = row["source"] in _PROSE and str(row["session"]).startswith(FILE_SESSION)
    if not is_prose or len(row["content"]) > _LONGEST_PASSAGE:
        return []
    headings, _, body = row["content"].partition("\n")
    found = [one for one in _GAP.split(body) if len(re.findall(r"\w+", one)) >= _FEWEST_WORDS]
    texts = [f"{headings}\n{one}" for one in found[:_MOST]]
    return list(filter(fits, texts)) if len(texts) > 1 else []
