"""An editor's JSON settings. A file that could not be written back whole is refused."""

import json
import math
import re
from pathlib import Path
from typing import Any, TypeVar

from app.cli import config
from app.cli.user_file import UserFile
from app.core.errors import SetupError

Section = TypeVar("Section", dict[str, Any], list[Any])


class JsonFile:
    def __init__(self, path: Path, in_project: bool = False) -> None:
        self.path, self._in_project = path, in_project
        self._file = UserFile(path)
        self.data = self._parse()

    def section(self, parent: dict[str, Any], name: str, empty: Section) -> Section:
        """`parent[name]`, which is added if it is missing."""
        if parent.get(name) is None:
            parent[name] = empty
        if not isinstance(found := parent[name], type(empty)):
            kind = "an object" if isinstance(empty, dict) else "a list"
            raise self._refusal(f'"{name}" is not {kind}')
        return found

    def save(self) -> str:
        """Says what happened."""
        if self.data == self._parse():
            return f"{self.path} is already up to date."
        backup = self._file.write(
            self._written().replace("\n", self._file.newline),
            # A copy inside a project could be committed, with other programs' keys in it.
            backups=config.state_folder() if self._in_project else self.path.parent,
            new_mode=0o644 if self._in_project else 0o600,
        )
        return f"Wrote {self.path}." + (f" The earlier file is kept as {backup}." if backup else "")

    def _written(self) -> str:
        indent = re.search(r"\n([ \t]+)\S", self._file.text)
        return json.dumps(self.data, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"

    def _parse(self) -> dict[str, Any]:
        text = self._file.text.strip() and self._file.text
        try:
            data = json.loads(text or "{}", object_pairs_hook=_once_each, parse_float=_finite)
        except json.JSONDecodeError as error:
            if text.startswith(("//", "/*"), error.pos):
                cause = f"line {error.lineno} has a comment, which would be lost"
            else:
                cause = f"line {error.lineno}, column {error.colno} is not JSON ({error.msg})"
            raise self._refusal(cause) from error
        except (ValueError, RecursionError) as error:
            raise self._refusal(str(error)) from error
        if not isinstance(data, dict):
            raise self._refusal("it does not hold a JSON object")
        return data

    def _refusal(self, cause: str) -> SetupError:
        return SetupError(f"{self.path} was left alone: {cause}. Mend that and try again.")


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for name, value in pairs:
        if name in found:
            raise ValueError(f'"{name}" is there twice, and one would be lost')
        found[name] = value
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"the number {text[:20]} is too large to keep")
    return number
