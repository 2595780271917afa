"""What the logs of chats between people share: speakers, sessions and ids."""

import unicodedata
from datetime import datetime, timedelta
from typing import Any

from app.imports.readers.coerce import non_empty
from app.imports.readers.files import InputFile
from app.imports.readers.models import RawMemory
from app.imports.readers.normalize import digest

SESSION_GAP = timedelta(hours=4)
NOTICE = "is a notice, such as that someone joined"
OTHER_BRANCH = "is on a branch that was edited away or regenerated"
ATTACHMENT = "is an image or another attachment"


class Chat:
    """A session lasts until a long pause."""

    def __init__(self, file: InputFile, source: str, title: str) -> None:
        self._source, self._title, self._me = source, title, _folded(file.options.me or "")
        self._session, self._last = "", datetime.min  # noqa: DTZ901

    def turn(
        self,
        text: str,
        speaker: str,
        time: datetime,
        identity: Any,
        position: str,
        thread: str = "",
    ) -> RawMemory:
        """`identity` must be the same in a later export, and differ if the message was edited."""
        if not thread:
            if not self._session or abs(time - self._last) > SESSION_GAP:
                self._session = self.session_at(time)
            self._last = time
        fields = {
            "source": self._source,
            "source_id": digest(self._source, identity),
            "speaker": "user" if self._me and _folded(speaker) == self._me else speaker,
            "session": thread or self._session,
            "occurred_at": time,
            "metadata": non_empty(conversation=self._title),
        }
        return RawMemory(text, position, fields, known_by_id=True)

    def session_at(self, start: datetime) -> str:
        return f"{self._source}-{digest(self._title)[:8]}-{start:%Y%m%dT%H%M%S}"


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
