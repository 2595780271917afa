"""What a conversation leaves behind that tells a later reader nothing. The patterns are English,
but an exact echo or repeat is noticed in any language."""

import re
from collections.abc import Sequence

from app.core.text.acknowledgements import AGREED, RECEIVED, is_acknowledgement
from app.core.text.terms import index_terms, query_words
from app.facts.speakers import is_assistant
from app.recall.schemas import Hit

LONGEST_CHARS = 600  # a longer turn is taken to say something
LONGEST_RECEIPT_CHARS = 300


def _any(phrases: str) -> str:
    return rf"(?:{phrases})\b"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_OPENING = rf"\W*+(?:(?:{AGREED}|(?:now|next|first|then|and|so|also)\b)\W*+)*"
_RECEIPT = _pattern(rf"{_OPENING}{_any(RECEIVED)}")
_REQUEST = _pattern(
    _OPENING
    + _any(
        "(?:can|could|would|will) you|let'?s|run|rerun|commit|push|fix|add|write|make|try|show"
        "|check|update|create|build|deploy|test|open|merge|ship|tell|explain|help"
    )
)
_ROUTINE = frozenset(
    index_terms("please thanks ok okay yes now go ahead let's run rerun try commit push tests")
)
_NARRATION = _pattern(
    _OPENING
    + _any(
        "let me|let'?s|i'?ll|i will|i'?m (?:going|about) to|i need to|on it|one moment"
        "|(?:i'?m )?(?:re-?)?(?:running|checking|looking|reading|searching|committing|pushing)"
        "(?! .*\\b(?:is|are|was|takes|needs|requires|fails|shows)\\b)"
        "|(?:i'?ve |i have |i )?(?:re-?)?(?:ran|committed|pushed|staged)"
        "|(?:want me to|shall i|should i|would you like|anything else)"
        "|(?:[\\w,]+ ){0,4}(?:tests?|checks?|suite|build|lint|linter|ci|everything|all)"
        " (?:(?:is|are|still|now|all) )*(?:pass(?:es|ed|ing)?|green|clean)|\\d+ passed"
        "|no (?:warnings|errors|issues|problems)(?=\\W*$)"
    )
)
# A reason or a finding is worth keeping, however its sentence starts.
_EXPLAINS = _pattern(
    r"\b"
    + _any("because|caused?|due to|so that|turns out|the (?:reason|problem|bug|fix) (?:is|was)")
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")


def without_chatter(hits: Sequence[Hit], query: str) -> list[Hit]:
    """A note was stored on purpose, so it goes only if it repeats another."""
    asked = {term for forms in query_words(query) for term in forms} | _ROUTINE
    echo = _folded(query)
    kept: dict[object, Hit] = {}
    for hit in hits:
        if not (_is_turn(hit) and _says_nothing(hit, echo, asked)):
            kept.setdefault(_sameness(hit), hit)
    return list(kept.values())


def _is_turn(hit: Hit) -> bool:
    return bool(hit.speaker) and hit.type == "episodic"


def _sameness(hit: Hit) -> tuple[object, ...]:
    # "Ran 5 km" in the notes of two days is two runs.
    day = hit.occurred_at.date() if hit.type == "episodic" and not hit.speaker else None
    whose = hit.speaker, hit.related_user, hit.key
    return _folded(hit.content), whose, hit.valid_until is None, day


def _says_nothing(hit: Hit, echo: str, asked: set[str]) -> bool:
    text = hit.content.strip().replace("’", "'")
    if _folded(text) == echo:
        return True
    if len(text) > LONGEST_CHARS:
        return False
    if is_acknowledgement(text):
        return True
    if is_assistant(hit.speaker):
        return _is_narration(text)
    # A statement in the query's own words is its answer, so only asking counts as an echo.
    asks = text.endswith(("?", "？")) or _REQUEST.match(text)
    return bool(asks) and all(not asked.isdisjoint(forms) for forms in query_words(text))


def _is_narration(text: str) -> bool:
    if _EXPLAINS.search(text):
        return False
    if len(text) <= LONGEST_RECEIPT_CHARS and _RECEIPT.match(text):
        return True  # it says back what the user said, and would outlive a change of mind
    return all(is_acknowledgement(s) or _NARRATION.match(s) for s in _SENTENCE_END.split(text))


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(".!")
