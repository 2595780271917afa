"""Arguments that are written into a statement's text arrive as bound ones do."""

from datetime import UTC, datetime
from uuid import uuid4

import asyncpg
import pytest

from app.core.db.params import inline

TEXTS = [
    "",
    "it's",
    "\\'; SELECT 1; --",
    '"{a,b}"',
    "NULL",
    "$1 $$",
    "naïve 東京 🙂\n\t",
    "\\U0027",
]


@pytest.mark.parametrize("conforming", ["on", "off"])
def test_values_arrive_unchanged(service, api, conforming):
    values = [
        *((text, "text") for text in TEXTS),
        ([*TEXTS, None], "text[]"),
        ([b"\0'\\", b""], "bytea[]"),
        ([-(2**63), None], "bigint[]"),
        ([], "integer[]"),
        (False, "boolean"),
        (0.1, "float8"),
        (None, "text"),
        (uuid4(), "uuid"),
        (datetime.now(UTC), "timestamptz"),
    ]

    async def echo():
        async with service.runtime.transaction(api.caller) as tx:
            await tx.sql.execute(f"SET LOCAL standard_conforming_strings = {conforming}")
            return [await tx.sql.fetchval(inline(f"SELECT $1::{t}", v)) for v, t in values]

    assert service.run(echo()) == [value for value, _ in values]


def test_a_statement_that_fails_with_the_commit_undoes_the_transaction(service, api):
    async def count(divisor):
        async with service.runtime.transaction(api.caller) as tx:
            total = await tx.count("tried", 1)
            tx.with_commit("SELECT 1 / $1::integer", divisor)
        return total

    with pytest.raises(asyncpg.DivisionByZeroError):
        service.run(count(0))
    assert [service.run(count(1)), service.run(count(1))] == [1, 2]
