from dataclasses import dataclass
from functools import partial

import numpy as np
from fastapi import Response

from app.core.fairness import in_thread
from app.edges.dashboard import wording
from app.edges.dashboard.rendering import clip, long_day
from app.edges.dashboard.routing import PageRouter
from app.edges.dashboard.views.brain import brain
from app.edges.dashboard.views.entity import entity_view
from app.edges.dashboard.views.geometry import arrange
from app.edges.dashboard.views.heatmap import Period, heatmap
from app.edges.dashboard.visitors import SignedIn
from app.edges.http.requests import PathId
from app.graph import neighbourhood
from app.graph.entities import Entity, EntityQuery
from app.memories.decay import DAILY_RATES
from app.memories.filters import Filters

router = PageRouter()

ENTITIES, MEMORIES_MAPPED, MEMORIES_FILTERED = 40, 1000, 300
CANVAS = (960, 560)
LABEL_CHARS = 20
CHAR_WIDTH, LABEL_HEIGHT, OWNER_HEIGHT = 7.5, 26, 16


@dataclass(frozen=True)
class Node:
    entity: Entity
    label: str
    owner: str  # where entities of several end users or namespaces are shown together
    radius: float
    x: float
    y: float


@router.get("/brain")
async def brain_view(ctx: SignedIn) -> Response:
    found = await brain(ctx.rt, ctx.caller, ctx.reads(Filters))
    index = {memory.id: n for n, memory in enumerate(found.memories)}
    zone = ctx.caller.zone
    nodes = [
        {
            "at": point,
            "type": memory.type,
            "text": clip(memory.summary, 200),
            "about": f"{wording.TYPES[memory.type]} · {long_day(memory.occurred_at, zone)}",
            "importance": round(memory.importance, 2),
            "url": ctx.url(f"/memories/{memory.id}"),
        }
        for memory, point in zip(found.memories, found.points, strict=True)
    ]
    links = [(index[link.source_id], index[link.target_id]) for link in found.links]
    topics = [(clip(word, LABEL_CHARS), members) for word, members in found.topics.items()]
    scene = {"nodes": nodes, "links": links, "topics": topics}
    return ctx.page("brain", brain=found, scene=scene)


@router.get("/entities")
async def entity_map(ctx: SignedIn) -> Response:
    query = ctx.reads(EntityQuery, limit=ctx.limit(ENTITIES))
    if query.q:
        found = await neighbourhood.map_of_name(ctx.rt, ctx.caller, query, MEMORIES_FILTERED)
    else:
        most = MEMORIES_FILTERED if ctx.filters else MEMORIES_MAPPED
        found = await neighbourhood.map_of_latest(ctx.rt, ctx.caller, query, most)
    nodes = await in_thread(_nodes, found) if found.entities else {}
    return ctx.page("entities", map=found, nodes=nodes, canvas=CANVAS)


@router.get("/entities/{id}")
async def entity_page(ctx: SignedIn, id: PathId) -> Response:
    query = ctx.asks(neighbourhood.MemberQuery, limit=ctx.limit(30))
    view = await entity_view(ctx.rt, ctx.caller, id, query)
    ctx.belongs_to(view.entity.related_user, view.entity.namespace)
    return ctx.page("entity", view=view, entity=view.entity)


@router.get("/decay")
async def decay_heatmap(ctx: SignedIn) -> Response:
    found = await heatmap(ctx.rt, ctx.caller, ctx.reads(Filters))
    return ctx.page("decay", heatmap=found, cell_url=partial(_cell_url, ctx), rates=DAILY_RATES)


def _cell_url(ctx: SignedIn, kind: str, period: Period) -> str:
    """The cell's period, within the dates that were asked for."""
    since = max(str(period.since or ""), ctx.query.get("since", ""))
    ends = [str(day) for day in (period.until, ctx.query.get("until")) if day]
    until = min(ends, key=lambda end: f"{end}T24", default=None)  # a bare date ends with its day
    return ctx.filtered(types=kind, since=since, until=until)


def _nodes(found: neighbourhood.EntityMap) -> dict[int, Node]:
    entities = found.entities
    index = {entity.id: n for n, entity in enumerate(entities)}
    counts = np.array([entity.mention_count for entity in entities])
    ties = np.zeros((len(entities), len(entities)))
    for pair in found.co_occurrences:
        a, b = index[pair.source_id], index[pair.target_id]
        ties[a, b] = ties[b, a] = pair.shared_memories / np.sqrt(counts[a] * counts[b])
    radii = 4 + 20 * np.sqrt(counts / max(counts.max(), 5))
    labels = [clip(entity.name, LABEL_CHARS) for entity in entities]
    places = [" · ".join(filter(None, (e.related_user, e.namespace))) for e in entities]
    owners = places if len(set(places)) > 1 else [""] * len(places)
    chars = [
        max(len(label), min(len(owner), LABEL_CHARS))
        for label, owner in zip(labels, owners, strict=True)
    ]
    widths = np.maximum(np.array(chars) * CHAR_WIDTH, 2 * radii) + 14
    heights = 2 * radii + LABEL_HEIGHT + OWNER_HEIGHT * any(owners)
    centres = arrange(np.c_[widths, heights], ties, CANVAS)
    # A box holds the circle and, under it, the label.
    placed = np.c_[radii, centres - (0, LABEL_HEIGHT / 3)].round(1).tolist()
    return {
        e.id: Node(e, label, owner, *at)
        for e, label, owner, at in zip(entities, labels, owners, placed, strict=True)
    }
