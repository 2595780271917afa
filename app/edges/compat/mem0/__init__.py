"""mem0's hosted API at `/mem0`, for its current clients and those of version 1."""

from starlette.routing import BaseRoute

from app.edges.compat.mem0 import adding, editing, entities, reading
from app.edges.compat.mem0.arguments import Loose, One, Paged
from app.edges.compat.routing import keyed
from app.settings import Settings


def routes(settings: Settings) -> list[BaseRoute]:
    one = "/mem0/v1/memories/{id}/"
    return [
        keyed("GET", "/mem0/v1/ping/", Loose, reading.ping),
        keyed("POST", "/mem0/v3/memories/add/", adding.Add, adding.add),
        keyed("POST", "/mem0/v3/memories/search/", reading.Search, reading.search),
        keyed("POST", "/mem0/v3/memories/", reading.Listing, reading.list_page),
        keyed("GET", one, One, reading.get),
        keyed("GET", f"{one}history/", One, reading.history),
        keyed("PUT", one, editing.Update, editing.update),
        keyed("DELETE", one, editing.Delete, editing.delete),
        keyed("DELETE", "/mem0/v1/memories/", editing.DeleteAll, editing.delete_all),
        keyed("PUT", "/mem0/v1/batch/", editing.Updates, editing.update_batch),
        keyed("DELETE", "/mem0/v1/batch/", editing.Deletions, editing.delete_batch),
        keyed("GET", "/mem0/v1/entities/", entities.Entities, entities.list_entities),
        keyed("DELETE", "/mem0/v2/entities/{type}/{name:path}/", entities.Entity, entities.delete),
        keyed("GET", "/mem0/v1/event/{id}/", One, adding.get_event),
        keyed("GET", "/mem0/v1/events/", Paged, adding.list_events),
        # What older clients call.
        keyed("POST", "/mem0/v1/memories/", adding.Add, adding.add_v1),
        keyed("GET", "/mem0/v1/memories/", reading.Listing, reading.list_v1),
        keyed("POST", "/mem0/v2/memories/", reading.Listing, reading.list_v1),
        keyed("POST", "/mem0/v1/memories/search/", reading.Search, reading.search_v1),
        keyed("POST", "/mem0/v2/memories/search/", reading.Search, reading.search_v1),
    ]
