"""mem0's entities: end users, the agents and apps in namespaces, and runs, which are sessions."""

from typing import Literal
from urllib.parse import unquote

from app.core.caller import Caller
from app.core.db.params import Params
from app.core.inputs import Count, Name
from app.edges.compat.mem0.arguments import Loose, Paged
from app.edges.compat.mem0.editing import DeleteAll, delete_all
from app.edges.compat.mem0.items import encode_id
from app.edges.mcp.tool import Json
from app.memories.filters import Filters
from app.memories.selection import selection
from app.ops.end_users import erase_user
from app.runtime import Runtime

KINDS = ("user", "agent", "app", "run")
MOST_ENTITIES = 1000


class Entities(Paged):
    page_size: Count = MOST_ENTITIES  # Python's client cannot ask for a second page

    @property
    def size(self) -> int:
        return min(self.page_size, MOST_ENTITIES)


class Entity(Loose):
    type: Literal["user", "agent", "app", "run"]
    name: Name


async def list_entities(rt: Runtime, caller: Caller, args: Entities) -> Json:
    params = Params([KINDS, args.size, args.offset])
    async with rt.transaction(caller) as tx:
        rows = await tx.sql.fetch(
            f"""WITH named AS (
                    SELECT kind, name, sum(count)::bigint AS count, min(first) AS first,
                           max(last) AS last
                    FROM (SELECT related_user, namespace, session, count(*),
                                 min(created_at) AS first, max(updated_at) AS last
                          FROM memories m WHERE {await selection(tx, Filters(), params)}
                          GROUP BY 1, 2, 3) g,
                         unnest($1::text[], ARRAY[related_user,
                             substring('/' || namespace, '/agent:([^/]+)'),
                             substring('/' || namespace, '/app:([^/]+)'), session]) e (kind, name)
                    WHERE name IS NOT NULL GROUP BY 1, 2)
                SELECT * FROM (SELECT array_agg((SELECT count(*) FROM named WHERE kind = k))
                               AS totals FROM unnest($1::text[]) k) whole
                LEFT JOIN (SELECT *, array_position($1, kind) AS place FROM named
                           ORDER BY place, name LIMIT $2 OFFSET $3) page ON true
                ORDER BY place, name""",
            *params,
        )
    results = [
        {
            "id": f"{row['kind']}:{row['name']}",
            "name": unquote(row["name"]) if row["kind"] in ("agent", "app") else row["name"],
            "type": row["kind"],
            "owner": "reverie",
            "metadata": {},
            "total_memories": row["count"],
            "created_at": row["first"],
            "updated_at": row["last"],
        }
        for row in rows
        if row["kind"]
    ]
    totals = {f"total_{kind}s": n for kind, n in zip(KINDS, rows[0]["totals"], strict=True)}
    return args.reply(rt, "/v1/entities/", results, sum(totals.values())) | totals


async def delete(rt: Runtime, caller: Caller, args: Entity) -> Json:
    if args.type == "user":
        await erase_user(rt, caller, args.name)
    else:
        # As a list, so that an entity named * does not stand for all.
        await delete_all(rt, caller, DeleteAll(filters={f"{args.type}_id": [args.name]}))
    return {"message": "Entity deleted successfully.", "event_id": encode_id(0)}
