import json
from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import Request
from sse_starlette import EventSourceResponse, ServerSentEvent

from app.core.errors import ReverieError
from app.edges.http.requests import while_connected
from app.edges.rest.routes.events import KEEP_ALIVE_SECONDS
from app.edges.rest.routing import ApiRouter, Rt, Who
from app.recall.ask import runs, service
from app.recall.ask.schemas import Asked, AskRequest

router = ApiRouter("ask")
router.serve("GET", "/ask/runs", runs.list_ask_runs)

_STREAM = {"description": "`step` events, then `answer`.", "content": {"text/event-stream": {}}}


@router.post("/ask")
async def ask(rt: Rt, who: Who, request: Request, body: AskRequest) -> Asked:
    """Answers a question from the memories, with citations. With no LLM it quotes the best
    current passages."""
    return await while_connected(request, service.ask(rt, who, body))


@router.post(
    "/ask/stream", response_class=EventSourceResponse, status_code=200, responses={200: _STREAM}
)
async def ask_stream(rt: Rt, who: Who, body: AskRequest) -> EventSourceResponse:
    """`/ask` as server-sent events: each lookup as it is made, and then the reply."""
    events = service.ask_in_steps(rt, who, body)
    first = await anext(events)  # a refusal can still have its own status

    async def frames() -> AsyncIterator[ServerSentEvent]:
        async with aclosing(events):
            yield ServerSentEvent(first.model_dump_json(), event="step")
            try:
                async for event in events:
                    name = "answer" if isinstance(event, Asked) else "step"
                    yield ServerSentEvent(event.model_dump_json(), event=name)
            except ReverieError as error:
                problem = {"status": error.status, "code": error.code, "detail": str(error)}
                yield ServerSentEvent(json.dumps(problem), event="error")

    return EventSourceResponse(frames(), ping=KEEP_ALIVE_SECONDS)
