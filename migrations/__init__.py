"""Alembic revisions. Each runs one file of plain SQL from `sql/`."""

from pathlib import Path
from typing import Any

from alembic import op


def run_sql(name: str) -> None:
    script = (Path(__file__).parent / "sql" / name).read_text(encoding="utf-8")
    # `op.execute` prepares its statement, so it takes only one. The driver takes a whole script.
    adapter: Any = op.get_bind().connection.dbapi_connection
    adapter.run_async(lambda driver: driver.execute(script))
