"""Changing the master key. Only the data keys are wrapped anew: no memory is rewritten."""

from app.runtime import Runtime

KEYS_AT_ONCE = 500


async def rewrap_keys(rt: Runtime) -> int:
    """Returns how many. Each batch commits, so a second run carries on where the first stopped."""
    keyring, total = rt.keyring, 0
    while True:
        async with rt.db.maintenance() as sql:
            rows = await sql.fetch(
                f"SELECT * FROM data_keys WHERE master_id <> $1 LIMIT {KEYS_AT_ONCE} FOR UPDATE",
                keyring.current_id,
            )
            if not rows:
                return total
            await sql.executemany(
                "UPDATE data_keys SET master_id = $1, wrapped = $2 WHERE tenant_id = $3",
                [
                    (keyring.current_id, keyring.wrap(tenant, keyring.unwrap(row)), tenant)
                    for row in rows
                    for tenant in [row["tenant_id"]]
                ],
            )
        total += len(rows)
