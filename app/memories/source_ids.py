"""How a `source_id` is stored. One that an import made is a hash of the text, against which a guess
could be tested, so it passes through the codec. Callers always see the hash itself."""

import re
from contextlib import suppress

from app.core.crypto.codec import MARK, Codec
from app.core.errors import UNREADABLE

# SQL tells a passage by its prefix, so that stays readable.
_HASH = re.compile(r"(passage:|)([0-9a-f]{24}(?:#\d+)?)")
_SEALED = re.compile(rf"(passage:|)({MARK}l.+)")


def seal_source_id(codec: Codec, source_id: str) -> str:
    found = _HASH.fullmatch(source_id)
    return found[1] + codec.seal_label(found[2]) if found else source_id


def open_source_id(codec: Codec, stored: str) -> str:
    if found := _SEALED.fullmatch(stored):
        with suppress(*UNREADABLE):  # a caller's own id may only look sealed
            return found[1] + codec.open_label(found[2])
    return stored
