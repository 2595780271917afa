from app.core.caller import Caller
from app.core.db.params import Params
from app.core.db.visibility import memory_is
from app.graph.communities import CommunityQuery, list_communities
from app.graph.conversations import ConversationQuery, list_conversations
from app.graph.entities import EntityQuery, list_entities
from app.memories.filters import Filters, matching
from app.memories.selection import selection
from app.runtime import Runtime


async def graph_totals(rt: Runtime, caller: Caller, filters: Filters) -> dict[str, int]:
    params = Params()
    async with rt.transaction(caller) as tx:
        links = await tx.sql.fetchval(
            f"""SELECT count(*) FROM links l WHERE source_id IN (
                    SELECT id FROM memories m WHERE {await selection(tx, filters, params)})
                AND {memory_is("l.target_id", await matching(tx, filters, params))}""",
            *params,
        )
    one = filters.narrowing() | {"scope": filters.scope, "limit": 1}
    return {
        "conversations": (await list_conversations(rt, caller, ConversationQuery(**one))).total,
        "entities": (await list_entities(rt, caller, EntityQuery(**one))).total,
        "communities": (await list_communities(rt, caller, CommunityQuery(**one))).total,
        "links": links,
    }
