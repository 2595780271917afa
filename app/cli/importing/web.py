"""Downloads a page or a document here, because the server fetches nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.message import Message
from email.utils import parsedate_to_datetime
from tempfile import TemporaryFile
from typing import IO

import httpx

from app import __version__
from app.cli import config
from app.cli.api.files import Upload
from app.core.errors import SetupError
from app.core.text.secrets import mask_secrets

MAX_BYTES = 2 * 1024**3
DEADLINE_SECONDS, SILENCE_SECONDS = 1800, 30


@contextmanager
def downloaded(address: str) -> Iterator[Upload]:
    with TemporaryFile() as file:
        try:
            url = httpx.URL(address).copy_with(userinfo=b"", fragment=None)
            source = mask_secrets(str(url))[0][:2000]
            reply = _fetch(address, file)
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise SetupError(f"Cannot download it: {error or type(error).__name__}.") from error
        options = {"source": source, "encoding": None, "modified_at": None}
        with suppress(ValueError):
            modified = parsedate_to_datetime(reply.headers.get("last-modified", ""))
            options["modified_at"] = modified.isoformat()
        if reply.charset_encoding and reply.charset_encoding.lower() != "iso-8859-1":
            options["encoding"] = reply.encoding
        yield Upload(_name(reply), file, options)


def _fetch(address: str, file: IO[bytes]) -> httpx.Response:
    deadline = time.monotonic() + DEADLINE_SECONDS
    with httpx.stream(
        "GET",
        address,
        headers={"User-Agent": f"reverie/{__version__}"},
        follow_redirects=True,
        timeout=SILENCE_SECONDS,
        trust_env=not config.is_loopback(address),
    ) as reply:
        if not reply.is_success:
            raise SetupError(
                f"{reply.url.host} answered {reply.status_code} {reply.reason_phrase}."
            )
        for data in reply.iter_bytes():
            file.write(data)
            if file.tell() > MAX_BYTES or time.monotonic() > deadline:
                raise SetupError("The download is too large or too slow. Save it, and import that.")
    return reply


def _name(reply: httpx.Response) -> str:
    about = Message()
    about["content-disposition"] = reply.headers.get("content-disposition", "")
    name = about.get_filename() or reply.url.path.rstrip("/").rpartition("/")[2] or reply.url.host
    is_page = "html" in reply.headers.get("content-type", "")
    return f"{name}.html" if is_page and not name.endswith((".html", ".htm")) else name
