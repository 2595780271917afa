"""Logging that never holds a key or a memory's text."""

import logging
import traceback


def configure_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    for package in ("app", "workers"):
        logging.getLogger(package).setLevel(logging.INFO)


def describe(error: BaseException) -> str:
    """The error's type and stack. Its message is left out: drivers quote the rows they refuse."""
    state = getattr(error, "sqlstate", None)
    heading = type(error).__name__ + (f" (SQLSTATE {state})" if state else "")
    return heading + "\n" + "".join(traceback.format_tb(error.__traceback__)).rstrip()
