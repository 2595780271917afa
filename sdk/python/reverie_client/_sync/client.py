# Written by generate.py. Do not edit.
"""The client: every plain route, and the calls that take several steps or stream."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from io import BytesIO
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any, Unpack, cast

import httpx

from .. import _chat
from .. import types as t
from .._calls import Call, refusal, segment, whole_characters
from .._events import EventReader, StreamedEvent
from .._retries import backoff
from .._waiting import sleep, tell
from ..errors import ConnectionFailed, Invalid, JobFailed, RateLimited, ServerError, TimedOut
from .operations import Operations

File = str | os.PathLike[str] | bytes | IO[bytes]
_QUIET_SECONDS = 45  # the event stream has then missed two of its keep-alives


class Reverie(Operations):
    """A client for one server and key. Methods return the API's replies, as typed dicts."""

    def store_messages(
        self, messages: Iterable[Mapping[str, Any]], **options: Unpack[t.StoreOptions]
    ) -> t.StoredBatch:
        """Stores a chat's `{role, content}` messages under `session`, which is required. Send
        the whole chat each time: only its new turns are added."""
        if not options.get("session"):
            raise Invalid("session: name the conversation.", field="session")
        if options.keys() & {"speaker", "source_id", "key", "supersedes"}:
            raise Invalid("speaker, source_id, key and supersedes cannot apply to a whole chat.")
        stored: t.StoredBatch = {"results": [], "degraded": False}
        for batch in _chat.batches([{**options, **turn} for turn in _chat.turns(messages)]):
            reply = self.store_batch(batch)
            stored["results"] += reply["results"]
            stored["degraded"] |= reply["degraded"]
        return stored

    def recent(self, limit: int = 10, **filters: Unpack[t.Filters]) -> t.Page:
        """What happened last, latest first."""
        return self.list_memories(order="occurred_at", limit=limit, **filters)

    def self_model(self, limit: int = 20, **filters: Unpack[t.Filters]) -> t.Page:
        """What the agent now holds about itself, most important first."""
        wanted: t.Filters = {"types": ["self_model"], "current_only": True, **filters}
        return self.list_memories(order="importance", limit=limit, **wanted)

    def dream(
        self,
        on_thought: Callable[[str], object] | None = None,
        *,
        timeout: float = 600,
        **options: Unpack[t.StartDreamOptions],
    ) -> t.Dream:
        """Dreams, waits for the end, and calls `on_thought` with each emergent thought."""
        started = self.start_dream(**options)
        user = options.get("related_user")
        whose: t.GetDreamOptions = {"related_user": user} if user else {}
        dream: t.Dream = self._wait(
            "Dream", lambda: self.get_dream(started["id"], **whose), timeout
        )
        while dream["next_after"] is not None:
            whose["after"] = dream["next_after"]
            more = self.get_dream(dream["id"], **whose)
            dream["notes"] += more["notes"]
            dream["next_after"] = more["next_after"]
            dream["thought"] = dream["thought"] or more["thought"]
        for note in dream["notes"]:
            if on_thought and note["phase"] == "emergence":
                tell(on_thought, note["content"])
        return dream

    def ask_stream(
        self, question: str, **options: Unpack[t.AskStreamOptions]
    ) -> Iterator[t.AskStep | t.Asked]:
        """`POST /v1/ask/stream`: each lookup as it is made, and last the reply of `ask`. Closing
        the iterator stops the run."""
        reader = EventReader(None)
        call = Call("POST", "/v1/ask/stream", body={"question": question, **options})
        with closing(self._stream(call, max(self.timeout, _QUIET_SECONDS))) as chunks:
            for chunk in chunks:
                for event in cast("Iterable[Any]", reader.feed(chunk)):
                    if "detail" in event:
                        raise refusal(httpx.Response(event["status"], json=event))
                    yield event
                    if "answer" in event:
                        return
        raise ConnectionFailed("The server ended its reply before the answer.")

    def start_import(
        self, file: File, name: str | None = None, **options: Unpack[t.StartImportOptions]
    ) -> t.Import:
        """`POST /v1/imports`. Streams a path, bytes or a whole binary file, and does not wait."""
        with ExitStack() as stack:
            if isinstance(file, str | os.PathLike):
                file = stack.enter_context(open(file, "rb"))
            source = BytesIO(file) if isinstance(file, bytes) else file
            name = whole_characters(name or Path(str(getattr(source, "name", "upload"))).name)
            call = Call("POST", "/v1/imports", options, file=(name, source))
            return cast("t.Import", self._call(call))

    def import_file(
        self,
        file: File,
        name: str | None = None,
        *,
        timeout: float = 3600,
        **options: Unpack[t.StartImportOptions],
    ) -> t.Import:
        """Imports a file, and waits for the end."""
        started = self.start_import(file, name, **options)
        ended: t.Import = self._wait("Import", lambda: self.get_import(started["id"]), timeout)
        return ended

    def export(self, **options: Unpack[t.ExportOptions]) -> Iterator[bytes]:
        """`GET /v1/export`, in chunks as they arrive."""
        return self._stream(Call("GET", "/v1/export", options))

    def export_file(self, path: str | os.PathLike[str], **options: Unpack[t.ExportOptions]) -> None:
        """Writes an export that only you can read. It replaces `path` only once it is whole."""
        with ExitStack() as stack:
            with NamedTemporaryFile(dir=Path(path).parent, suffix=".part", delete=False) as part:
                stack.callback(Path(part.name).unlink, missing_ok=True)
                for chunk in self.export(**options):
                    part.write(chunk)
            os.replace(part.name, path)

    def download_snapshot(
        self, id: int, **options: Unpack[t.DownloadSnapshotOptions]
    ) -> Iterator[bytes]:
        """`GET /v1/snapshots/{id}/download`, in chunks as they arrive."""
        return self._stream(Call("GET", f"/v1/snapshots/{segment(id)}/download", options))

    def events(self, after: int | None = None) -> Iterator[StreamedEvent]:
        """`GET /v1/events`: changes after this `seq`, or from the first read on. Once connected,
        it outlasts any outage, and neither skips nor repeats an event."""
        reader, connected, failures = EventReader(after), False, 0
        while True:
            reader, wait = EventReader(reader.after), 0.0
            call = Call("GET", "/v1/events", {"after": reader.after})
            try:
                for chunk in self._stream(call, max(self.timeout, _QUIET_SECONDS)):
                    connected, failures = True, 0
                    yield from reader.feed(chunk)
            except (ConnectionFailed, RateLimited, ServerError) as error:
                if not connected:
                    raise
                wait = getattr(error, "retry_after", None) or 0
            sleep(max(wait, backoff(failures)))
            failures += 1

    def iter_log(self, **options: Unpack[t.ReadLogOptions]) -> Iterator[t.Event]:
        """Every page of `read_log`. `limit` is the size of a page."""
        while events := (self.read_log(**options))["events"]:
            yield from events
            options["after"] = events[-1]["seq"]

    def _wait(self, kind: str, fetch: Callable[[], Any], timeout: float) -> Any:
        deadline, pause = time.monotonic() + timeout, 0.1
        while (job := fetch())["status"] in ("queued", "running"):
            if (left := deadline - time.monotonic()) <= 0:
                message = f"{kind} {job['id']} is still {job['status']} after {timeout:g} s."
                raise TimedOut(f"{message} It carries on, if a worker is running.")
            sleep(min(pause, left))
            pause = min(pause * 1.5, 2)
        if job["status"] == "failed":
            raise JobFailed(f"{kind} {job['id']} failed: {job['error']}", job)
        return job
