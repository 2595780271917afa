"""A statement's arguments."""

import re
from datetime import datetime, timedelta
from uuid import UUID

_SLOT = re.compile(r"\$(\d+)")
_SPECIAL = re.compile(r"[^\w .,:+{}\"-]", re.ASCII)


class Params(list[object]):
    """Collects a statement's arguments while its text is built: `f"id = {params(7)}"`."""

    def __call__(self, value: object) -> str:
        self.append(value)
        return f"${len(self)}"


def inline(statement: str, *args: object) -> str:
    """Writes the arguments into the text, so that several statements can go in one round trip.

    Postgres infers their types as it would those of `$1`. It may log the text, so this is not for
    what memories say.
    """
    return _SLOT.sub(lambda slot: _literal(args[int(slot[1]) - 1]), statement)


def _literal(value: object) -> str:
    if value is None:
        return "NULL"
    # Whatever could end the literal is spelled as a number, under any setting of the server.
    return "E'" + _SPECIAL.sub(lambda found: f"\\U{ord(found[0]):08x}", as_text(value)) + "'"


def as_text(value: object) -> str:
    """As Postgres reads a value of its type."""
    match value:
        case str() | int() | float() | UUID():
            return str(value)
        case datetime():
            return value.isoformat()
        case timedelta():
            return f"{value.total_seconds()} seconds"
        case bytes():
            return f"\\x{value.hex()}"
        case list() | tuple() | range():
            return "{" + ",".join(map(_element, value)) + "}"
    raise TypeError(f"{type(value).__name__} has no literal")


def _element(value: object) -> str:
    if value is None:
        return "NULL"
    return '"' + as_text(value).replace("\\", "\\\\").replace('"', '\\"') + '"'
