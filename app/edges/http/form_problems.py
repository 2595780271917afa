"""A refusal in a person's words, field by field."""

import re

from app.core.errors import ReverieError

# What the validators say, and what a form says instead. The first that matches is used.
_PLAINLY = [
    (r"is required|must not be blank|.* at least 1 (?:character|item).*", "This cannot be empty."),
    (r".* at most (\d+) characters", r"Use at most \1 characters."),
    (r"the limit is (.+); got (.+)", r"The limit is \1, and this has \2."),
    (r"must be an ISO 8601.*", "Enter a date, such as 2026-03-01."),
    (r"must be a path.*", "Write it like work or work/notes, with a name on both sides of each /."),
    (r"Input should be '.*", "Choose one from the list."),
    (r"(?:Input|String|List) should .*", "This is not a value that can be used here."),
    (r"((?:must|is|has) .*)", r"This \1"),
]
_LABELS = {"related_user": "End user", "as_of": "True as of", "cursor": "Page", "q": "Search"}
_FRACTIONS = ("importance", "min_importance", "min_decay")


class FormProblems:
    """A page takes each sentence as it draws its field, and shows the rest at the top."""

    def __init__(self, error: ReverieError | None = None) -> None:
        self._left: dict[str, str] = {}
        for path, reason in (error.reasons if error else {}).items():
            field = re.split(r"[.\[]", path)[0]
            self._left.setdefault(field, _sentence(field, reason))

    def __contains__(self, field: str) -> bool:
        return field in self._left

    def take(self, field: str) -> str:
        return self._left.pop(field, "")

    def rest(self) -> list[str]:
        left, self._left = self._left, {}
        return [f"{_label(field)}: {text}" if field else text for field, text in left.items()]


def _label(field: str) -> str:
    return _LABELS.get(field) or field.replace("_", " ").capitalize()


def _sentence(field: str, reason: str) -> str:
    if field in _FRACTIONS:
        return "Enter a number from 0 to 1, such as 0.7."
    matches = ((re.fullmatch(pattern, reason), plain) for pattern, plain in _PLAINLY)
    text = next((match.expand(plain) for match, plain in matches if match), reason)
    text = re.sub(r"`([^`]*)`", r"“\1”", text)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
