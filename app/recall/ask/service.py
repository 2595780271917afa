"""One run: the LLM's answer if it can be had, and otherwise the best passages."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass, field

from app.accounts.llm_budget import Meter, OverBudget, meter_for
from app.accounts.quotas import llm_budget
from app.core.caller import Caller
from app.core.inputs import check_limit
from app.providers.llm import LlmError
from app.recall.ask.agent import Result, run_agent
from app.recall.ask.lookups import Lookups
from app.recall.ask.quoting import best_quotes
from app.recall.ask.runs import RunOutcome, record_run
from app.recall.ask.schemas import Action, Asked, AskRequest, AskStep, AskUsage, Outcome
from app.recall.reinforce import reinforce
from app.runtime import Runtime

_NOTICES: dict[Outcome, str] = {
    "unsupported": "The LLM's answer was dropped, because its quotes are not in the memories.",
    "over_max_tokens": "The LLM could not answer within max_tokens.",
}
_running: set[asyncio.Task[Asked]] = set()  # the event loop does not keep a task alive


async def ask(rt: Runtime, caller: Caller, request: AskRequest) -> Asked:
    """Answers a question from the memories, with citations. With no LLM it quotes the best
    current passages."""
    async with aclosing(ask_in_steps(rt, caller, request)) as events:
        *_, asked = [event async for event in events]
    assert isinstance(asked, Asked)
    return asked


async def ask_in_steps(
    rt: Runtime, caller: Caller, request: AskRequest
) -> AsyncGenerator[AskStep | Asked]:
    """Any refusal comes before the first step. Closing this stops the run."""
    caller.require("read")
    check_limit("question", len(request.question), rt.settings.max_query_chars, "characters")
    steps: asyncio.Queue[AskStep | None] = asyncio.Queue()
    # In a task of its own, since a server's cancellation would cancel its accounting too.
    task = asyncio.create_task(_Run(Lookups(rt, caller, request), steps.put_nowait).answer())
    _running.add(task)
    task.add_done_callback(_running.discard)
    task.add_done_callback(lambda _: steps.put_nowait(None))
    try:
        while step := await steps.get():
            yield step
        yield task.result()
    finally:
        task.cancel()


@dataclass
class _Run:
    lookups: Lookups
    report: Callable[[AskStep], None]
    steps: list[AskStep] = field(default_factory=list)
    meter: Meter | None = None

    async def answer(self) -> Asked:
        rt, caller = self.lookups.rt, self.lookups.caller
        await self._look("recall", self.lookups.request.question, None)
        outcome: RunOutcome = "error"
        cited: list[int] = []
        try:
            result, notice = await self._result()
            outcome, cited = result.outcome, sorted({c.memory_id for c in result.citations})
        except asyncio.CancelledError:
            outcome = "cancelled"
            raise
        finally:
            await asyncio.shield(record_run(rt, caller, outcome, self.steps, cited, self._usage()))
        await reinforce(rt, caller, cited)
        return Asked(**vars(result), notice=notice, lookups=self.steps, usage=self._usage())

    async def _look(self, action: Action, query: str | None, memory_id: int | None) -> AskStep:
        self.steps.append(step := await self.lookups.look(action, query, memory_id))
        self.report(step)
        return step

    async def _result(self) -> tuple[Result, str | None]:
        rt, caller, request = self.lookups.rt, self.lookups.caller, self.lookups.request
        if not await _has_llm(rt, caller):
            result = self._quoted("quoted")
            return result if result.answer else Result("unknown"), None
        self.meter = await meter_for(rt, caller, "ask", caller.related_user or request.related_user)
        try:
            result = await run_agent(self.meter, self.lookups, self._look)
            outcome, notice = result.outcome, _NOTICES.get(result.outcome)
            if outcome != "over_max_tokens":
                return result, notice
        except OverBudget as error:
            outcome, notice = "over_budget", str(error)
        except LlmError as error:
            outcome, notice = "llm_failed", f"The LLM failed. {error}"
        await self.lookups.drop_gone()
        return self._quoted(outcome), notice

    def _quoted(self, outcome: Outcome) -> Result:
        hits = [hit for hit in self.lookups.best if (hit.id, hit.passage) in self.lookups.passages]
        citations = best_quotes(hits, self.lookups.request)
        return Result(outcome, "\n\n".join(c.quote for c in citations) or None, citations)

    def _usage(self) -> AskUsage:
        costs = self.meter.costs if self.meter else []
        return AskUsage(
            model=self.meter.llm.model if self.meter and costs else None,
            steps=len(costs),
            input_tokens=sum(cost.input for cost in costs),
            output_tokens=sum(cost.output for cost in costs),
            tokens=sum(map(sum, costs)),
        )


async def _has_llm(rt: Runtime, caller: Caller) -> bool:
    if rt.llm is None:
        return False
    async with rt.transaction(caller) as tx:
        return await llm_budget(tx, rt.settings) > 0
