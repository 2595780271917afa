"""What keeps a view to its end user."""

import re
from typing import Any

from ._calls import Call, segment
from .errors import Forbidden, Invalid

# These belong to the key that started them, which every end user's view shares.
_JOBS = re.compile(r"/v1/imports(/[^/]+)?|/v1/dreams/[^/]+(?=/undo)")


class EndUser:
    def __init__(self, name: str) -> None:
        if not isinstance(name, str) or not name.strip():
            raise Invalid(f"An end user's id must be text, but got {name!r}.", field="related_user")
        self.name = name
        # The server confines the request, so this holds on calls by id too.
        self.headers = {"Reverie-User": segment(name)}
        self._started: set[str] = set()

    def check(self, call: Call) -> None:
        named = {**call.query, **(call.body or {})}.get("related_user", self.name)
        erases_another = call.path.startswith("/v1/users/") and not call.path.endswith(
            f"/{segment(self.name)}"
        )
        if named != self.name or erases_another:
            raise Forbidden("This view is confined to another end user.", field="related_user")
        job = _JOBS.match(call.path)
        if job and not call.file and job[0] not in self._started:
            raise Forbidden("A user's view reaches only the imports and dreams that it started.")

    def note(self, call: Call, reply: Any) -> None:
        if call.method == "POST" and call.path in ("/v1/imports", "/v1/dreams"):
            self._started.add(f"{call.path}/{reply['id']}")
