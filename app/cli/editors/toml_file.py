"""Codex's TOML settings, which keep their comments and layout."""

import tomllib
from contextlib import suppress
from typing import Any

from app.cli.editors.json_file import JsonFile


class TomlFile(JsonFile):
    def _written(self) -> str:
        """tomlkit can put a new table among dotted keys, where it would take in the keys below it.
        So the text is read back, and the second try writes new tables inline."""
        import tomlkit  # here, so that the hooks and other commands start without it

        for inline in (False, True):
            with suppress(ValueError, tomlkit.exceptions.TOMLKitError):
                document = tomlkit.parse(self._file.text.replace("\r\n", "\n"))
                _change(document, self._parse(), self.data, inline)
                if _read(text := tomlkit.dumps(document)) == self.data:
                    return text
        raise self._refusal("adding the entry to its layout would change other settings")

    def _parse(self) -> dict[str, Any]:
        try:
            return _read(self._file.text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise self._refusal(f"it is not TOML ({error})") from error


def _read(text: str) -> dict[str, Any]:
    # Floats stay text, since a NaN is not equal to itself. Only what differs is written.
    return tomllib.loads(text, parse_float=str)


def _change(table: Any, old: dict[str, Any], new: dict[str, Any], inline: bool) -> None:
    """Key by key, because a table that is replaced loses the comments up to the next one."""
    import tomlkit

    for name in old.keys() - new.keys():
        del table[name]
    for name, value in new.items():
        if value == old.get(name):
            continue
        if isinstance(value, dict) and isinstance(old.get(name), dict):
            _change(table[name], old[name], value, inline)
        elif isinstance(value, dict) and inline:
            (made := tomlkit.inline_table()).update(value)
            table[name] = made
        else:
            table[name] = value
