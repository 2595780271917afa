"""The LLM's part of a run. It looks things up until it can answer, and code checks its quotes."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from app.accounts.llm_budget import THINKING_TOKENS, Meter, prompt_tokens
from app.core.text.quotes import find_quote
from app.core.zones import placed
from app.facts.queries import TOPICS
from app.memories.schemas import Memory
from app.providers.llm import Reply, at_most
from app.recall.ask.lookups import Json, Lookups, Passage
from app.recall.ask.schemas import Action, AskCitation, AskStep, Outcome

MEMORY_TOKENS, REPLY_TOKENS, LEAST_REPLY_TOKENS = 8000, 1500, 200
MARGIN = 1.3  # JSON takes more tokens than its length suggests
MOST_LOOKUPS, MOST_CITATIONS = 3, 50

_ANSWER = """Answer the question from these memories alone, briefly and in its language. "I" in the
question is the user. What has `ended` no longer holds after that date, and of two statements that
conflict the later one holds. Read "yesterday" in a memory from that memory's date. Back each part
of the answer with a citation: a short quote copied exactly from a memory's text. If the memories do
not say, answer null and never guess."""
_LOOK = f"""To see more first, answer null and give up to {MOST_LOOKUPS} lookups. `recall` searches
for `query`. `facts` lists lasting facts, and `query` may be one of these topics:
{", ".join(TOPICS)}. `links` gives the memories linked to `memory_id`. Repeat a lookup to get more
of it. For "how many", "list all" and "what changed", look in several ways before you answer."""
_MISQUOTED = "Your last answer had a citation that is not in its memory, or had none. Copy exactly."


class Lookup(Reply):
    action: Action
    query: str | None
    memory_id: int | None


class Citation(Reply):
    memory_id: int
    quote: str = at_most(characters=600, description="Copied exactly from that memory.")


class Final(Reply):
    answer: str | None
    citations: list[Citation] = at_most(items=MOST_CITATIONS)


class Move(Final):
    lookups: list[Lookup] = at_most(items=MOST_LOOKUPS)


@dataclass
class Result:
    outcome: Outcome
    answer: str | None = None
    citations: list[AskCitation] = field(default_factory=list)


async def run_agent(
    meter: Meter, lookups: Lookups, look: Callable[..., Awaitable[AskStep]]
) -> Result:
    """`look` makes a lookup and reports it. Raises the LLM's and the budget's errors."""
    request = lookups.request
    zone = request.zone(lookups.caller)
    today = placed(request.as_of or request.now or meter.rt.clock(), zone).astimezone(zone)
    data: Json = {"question": request.question, "today": f"{today:%A %Y-%m-%d}", "looked_up": []}
    result = Result("over_max_tokens")
    for steps_left in range(request.max_steps, 0, -1):
        left = request.max_tokens - meter.spent
        fixed = MARGIN * prompt_tokens(f"{_ANSWER} {_LOOK}", data, Move)
        shown = lookups.within(min(MEMORY_TOKENS, int((left - fixed) / MARGIN / 2)))
        data |= {"memories": [each.shown for each in shown]}
        data |= {"left_out": len(lookups.passages) - len(shown)}
        prompt = int(MARGIN * prompt_tokens(f"{_ANSWER} {_LOOK}", data, Move))
        if left - prompt < LEAST_REPLY_TOKENS or (lookups.passages and not shown):
            break
        last = steps_left == 1 or left < 3 * prompt
        most = min(REPLY_TOKENS + THINKING_TOKENS, left - prompt)
        task, shape = (_ANSWER, Final) if last else (f"{_ANSWER} {_LOOK}", Move)
        reply = await meter(f"{task} {_MISQUOTED}" if result.answer else task, data, shape, most)
        del data["memories"]

        wanted = reply.lookups[:MOST_LOOKUPS] if isinstance(reply, Move) else []
        steps = [await look(each.action, each.query, each.memory_id) for each in wanted]
        data["looked_up"] += [s.model_dump() | {"found": len(s.found)} for s in steps]
        memories, answer = await lookups.drop_gone(), (reply.answer or "").strip()
        if any(step.found for step in steps) or (steps and not answer):
            continue
        if not answer:
            return Result("unknown")
        citations = _checked(reply.citations[:MOST_CITATIONS], shown, memories)
        real = list({(c.memory_id, c.quote): c for c in citations if c}.values())
        is_retry, result = bool(result.answer), Result("answered", answer, real)
        # With one false quote, any part of the answer may be invented.
        if real and all(citations):
            return result
        if last or is_retry:
            break
    return Result("unsupported") if result.answer else result


def _checked(
    citations: Sequence[Citation], shown: Sequence[Passage], memories: Mapping[int, Memory]
) -> list[AskCitation | None]:
    """None for each that is not in what the LLM was shown, or is in its memory no longer."""

    def check(citation: Citation) -> AskCitation | None:
        memory = memories.get(citation.memory_id)
        for text in (each.shown["text"] for each in shown if each.memory_id == citation.memory_id):
            if memory and text in memory.content and (span := find_quote(citation.quote, text)):
                return AskCitation.of(memory, text[slice(*span)])
        return None

    return list(map(check, citations))
