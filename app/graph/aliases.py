from collections.abc import Mapping, Sequence

from pydantic import Field

from app.accounts.quotas import check_allowances
from app.core.caller import Caller
from app.core.db.transaction import Transaction
from app.core.db.visibility import within_restriction
from app.core.errors import Invalid, NotFound
from app.core.inputs import Input, Name, check_limit
from app.graph.entities import Entity, require_entity
from app.graph.extract import name_key
from app.graph.mentions import MAX_NAME_CHARS
from app.memories.partitions import find_partition
from app.runtime import Runtime

MAX_ALIASES = 32


class Alias(Input):
    name: Name = Field(description="If another entity has this name, the two become one.")


async def add_alias(rt: Runtime, caller: Caller, entity_id: int, alias: Alias) -> Entity:
    """Gives it another name. If an entity has that name already, the two become one."""
    caller.require("read")
    key = name_key(alias.name)
    if not key:
        raise Invalid("must hold a letter or a digit", field="name")
    check_limit("name", len(key), MAX_NAME_CHARS, "characters")
    async with rt.writing(caller) as tx:
        entity = await require_entity(tx, entity_id)
        if key == name_key(entity.name):
            return entity
        partition_id = await _settle(tx, entity.id)
        (new_id,) = await tx.next_ids("entities")
        other_id = await tx.sql.fetchval(
            """INSERT INTO entity_names (id, entity_id, partition_id, key, alias, settled)
               VALUES ($1, $1, $2, $3, $4, true)
               ON CONFLICT (tenant_id, partition_id, key) WHERE partition_id IS NOT NULL
               DO UPDATE SET alias = $4, settled = true RETURNING entity_id""",
            new_id,
            partition_id,
            tx.codec.seal_label(key),
            tx.codec.seal_label(alias.name.strip()),
        )
        await _settle(tx, other_id)
        await tx.sql.execute(
            "UPDATE entity_names SET entity_id = $1 WHERE entity_id = $2", entity.id, other_id
        )
        await tx.log("entity.updated", [(entity.id, partition_id)])
        await check_allowances(tx, "log entries")
        entity = await require_entity(tx, entity.id)
        check_limit("name", len(entity.aliases), MAX_ALIASES, "aliases for one entity")
        return entity


async def remove_alias(rt: Runtime, caller: Caller, entity_id: int, alias: Alias) -> Entity:
    """Says that the name is not this entity's. If memories use the name it becomes an entity of its
    own, and no rule joins it again."""
    caller.require("read")
    key = name_key(alias.name)
    async with rt.writing(caller, erasing=True) as tx:
        entity = await require_entity(tx, entity_id)
        if key not in map(name_key, entity.aliases):
            raise NotFound(f"entity {entity.id} has no such alias", field="name")
        (new_id,) = await tx.next_ids("entities")
        (name,) = await tx.sql.fetch(
            """UPDATE entity_names SET alias = NULL, settled = true,
                   entity_id = CASE WHEN id = entity_id THEN $3 ELSE id END
               WHERE entity_id = $1 AND key = $2 RETURNING id, partition_id""",
            entity.id,
            tx.codec.seal_label(key),
            new_id,
        )
        await _delete_unmentioned(tx, [name["id"]])
        await tx.log("entity.updated", [(entity.id, name["partition_id"])])
        return await require_entity(tx, entity.id)


async def join_names(
    tx: Transaction, namespace: str | None, user: str | None, aliases: Mapping[str, str | None]
) -> list[int]:
    """Makes one entity of these keys, each with its alias, and returns the names' ids. It does
    nothing if someone has already settled one of them."""
    seal = tx.codec.seal_label
    names = {seal(key): alias and seal(alias) for key, alias in aliases.items()}
    partition_id = await find_partition(tx, namespace, user)
    settled = "SELECT FROM entity_names WHERE partition_id = $1 AND key = ANY ($2) AND settled"
    if partition_id is None or await tx.sql.fetch(settled, partition_id, list(names)):
        return []
    ids: list[int] = []
    for key, alias in names.items():
        (new_id,) = await tx.next_ids("entities")
        name_id = await tx.sql.fetchval(
            """INSERT INTO entity_names (id, entity_id, partition_id, key, alias, settled)
               VALUES ($1, coalesce($2, $1::bigint), $3, $4, $5, true)
               ON CONFLICT (tenant_id, partition_id, key) WHERE partition_id IS NOT NULL
               DO UPDATE SET alias = $5, settled = true, entity_id = coalesce($2, entity_names.id)
               RETURNING id""",
            *(new_id, ids[0] if ids else None, partition_id, key, alias),
        )
        ids.append(name_id)
    await tx.log("entity.updated", [(ids[0], partition_id)])
    return ids


async def separate_names(tx: Transaction, name_ids: Sequence[int]) -> None:
    """Undoes `join_names`, as far as the caller's restriction reaches."""
    separated = await tx.sql.fetch(
        f"""UPDATE entity_names n SET alias = NULL, settled = false, entity_id = id
            WHERE id = ANY ($1) AND EXISTS (SELECT FROM partitions p
                WHERE p.id = n.partition_id AND {within_restriction("p")}) RETURNING id""",
        name_ids,
    )
    await _delete_unmentioned(tx, [name["id"] for name in separated])


async def _delete_unmentioned(tx: Transaction, name_ids: Sequence[int]) -> None:
    await tx.sql.execute(
        """DELETE FROM entity_names n WHERE id = ANY ($1)
           AND NOT EXISTS (SELECT FROM mentions WHERE name_id = n.id)""",
        name_ids,
    )


async def _settle(tx: Transaction, entity_id: int) -> int:
    """Keeps the entity's main name with it from now on. Returns its partition."""
    partition_id: int = await tx.sql.fetchval(
        """UPDATE entity_names SET settled = true WHERE id = (
               SELECT id FROM entity_names WHERE entity_id = $1
               ORDER BY id <> entity_id, id LIMIT 1) RETURNING partition_id""",
        entity_id,
    )
    return partition_id
