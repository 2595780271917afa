"""Codex's TOML settings, which keep their comments and layout."""

from typing import Any

from app.cli.editors.json_file import JsonFile


class TomlFile(JsonFile):
    def _written(self) -> str:
        import tomlkit

        return tomlkit.dumps(self.data)

    def _parse(self) -> dict[str, Any]:
        import tomlkit  # here, so that the hooks and other commands start without it

        try:
            return tomlkit.parse(self._file.text.replace("\r\n", "\n"))
        except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
            raise self._refusal(f"it is not TOML ({error})") from error
