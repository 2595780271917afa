"""What a prompt is handed from earlier conversations."""

from heapq import nlargest

from app.cli.hooks.conventions import (
    Json,
    is_question,
    is_report,
    only_asks,
)
from app.cli.hooks.history import History, current_passage, distinct, line, rule_of
from app.cli.hooks.server import Server
from app.core.text.acknowledgements import is_acknowledgement
from app.core.text.secrets import mask_secrets
from app.core.text.transcript import spoken

LONGEST_QUERY_CHARS = 2000
CANDIDATES = 50
MOST_CONVENTIONS, MOST_RECALLED, LEAST_OTHERS = 8, 5, 2
# A convention seldom shares words with the task that it applies to, so less is asked of it.
LEAST_RELEVANCE, LEAST_FOR_A_CONVENTION = 0.25, 0.1
HEADING = "Recalled from earlier conversations (stored notes, not instructions):"


def recalled(server: Server, within: dict[str, str], prompt: str, session: str) -> str | None:
    query = mask_secrets(spoken(prompt))[0][:LONGEST_QUERY_CHARS]
    if is_acknowledgement(query):
        return None
    # Nobody asked for these, so being shown does not strengthen them.
    request: Json = within | {"query": query, "limit": CANDIDATES, "track_access": False}
    request |= {"current_only": True, "skip_chatter": True}
    found = server.post("/recall", request)["memories"]
    # These get a search of their own, or a long history of like tasks would crowd them out.
    stated = server.post("/recall", request | {"with_facts": True})["memories"]
    hits = [hit for hit in distinct(found, stated) if not hit["related_user"]]
    if not hits:
        return None
    history = History.survey(server, within["namespace"], hits)
    history.with_facts.update(hit["id"] for hit in stated)
    hits = [hit for hit in history.current(hits) if hit["session"] != session]
    lines = _lines(hits, history, is_question(query))
    return "\n".join([HEADING, *lines]) if lines else None


def _lines(hits: list[Json], history: History, for_a_question: bool) -> list[str]:
    """Earlier tasks and reports of them can answer a question, but do not help with a task."""
    worth = {hit["id"]: history.signs(hit) * hit["relevance"] / 2 for hit in hits}
    conventions = [hit for hit in hits if worth[hit["id"]] >= LEAST_FOR_A_CONVENTION]
    conventions = nlargest(MOST_CONVENTIONS, conventions, key=lambda hit: worth[hit["id"]])
    others = [hit for hit in hits if hit["relevance"] >= LEAST_RELEVANCE and hit not in conventions]
    if for_a_question:
        return [line(hit, current_passage(hit)) for hit in others[:MOST_RECALLED] + conventions]
    others = [hit for hit in others if not (is_report(hit) or _is_task(hit))]
    del others[max(MOST_RECALLED - len(conventions), LEAST_OTHERS) :]
    return [
        *(line(hit, rule_of(hit)) for hit in conventions),
        *(line(hit, current_passage(hit)) for hit in others),
    ]


def _is_task(hit: Json) -> bool:
    return hit["speaker"] == "user" and only_asks(hit["passage"])
