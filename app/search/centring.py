"""Makes the most of a model that nothing was fitted for, by trying it on everyday texts.

In such a model's vectors, much says only "this is a question" or "this is somebody chatting". Then
chatty memories are near every question, and no threshold tells an answer from chance. So the mean
query is taken out of each query. Cosines are then measured from the mean memory, in units of how
much unrelated memories differ. Stored vectors stay as they are.
"""

from dataclasses import dataclass, replace

import numpy as np

from app.providers.embedder import Embedder, Vectors
from app.search.calibration import (
    RELATED,
    SPANISH,
    UNRELATED,
    Calibration,
    chance_ceiling,
    in_pieces,
    once_for_each_model,
)

# No memory here answers any of these queries.
_QUERIES = (
    "Where do I live?",
    "what's my job again",
    "Who is my doctor?",
    "How old is my daughter?",
    "Am I still seeing anyone?",
    "Which car do I drive these days?",
    "What medicines do I take?",
    "do I have a mortgage",
    "What are my hobbies?",
    "When is the tax deadline?",
    "Which languages do I speak?",
    "What did we decide about logging?",
    "how many people are on our team",
    "What is my brother called?",
    "Where did I study?",
    "Did I ever say which bank I use?",
    "What are my plans for next month?",
    "Why did she leave the choir?",
    "Which test framework do we use now?",
    "What's my favourite band?",
    "list everything I'm subscribed to",
    "Tell me about my childhood",
    "Suggest something for dinner tonight",
    "Plan a weekend away for us",
    "write a function that parses the config file",
    "What should I get my dad for his birthday?",
    "Help me choose a laptop",
    "Give me a morning workout",
    "Draft a reply to the customer",
    "wifi password",
    "insurance claim",
    "deploy checklist",
)
_MEMORIES = (
    "ugh, the washing machine is leaking again. is it worth repairing a nine year old one?",
    "Just moved the fish tank and now the water's gone cloudy, what did I do wrong?",
    "can you make this paragraph sound less stiff",
    "My neighbour's hedge is blocking our light and I don't want to start a war over it",
    "Please stop apologising at the start of every answer.",
    "I barely slept, there was a thunderstorm at 3am",
    "how far away is the moon, roughly?",
    "The image upload times out for anything over 20 MB. Any idea where to look?",
    "Thanks, that worked! One more thing: how do I freeze the top row of a spreadsheet?",
    "I'm left-handed, so most scissors are useless to me",
    "We finally painted the hallway. Went with green in the end and I love it.",
    "A friend of mine got stuck at the border for five hours yesterday",
    "Try soaking it in cold water first, and then wash it as usual.",
    "what does 'sonder' mean? saw it on a poster and it's been bugging me",
    "I gave up coffee three weeks ago and the headaches have only just stopped",
    "The parcel was left in the rain, so I need a short complaint that isn't rude",
    "Renamed the billing module and fixed the two imports that broke.",
    "honestly I'm a bit nervous about tomorrow, I hate speaking in front of a crowd",
    "The spare key is under the blue pot by the back door",
    "Is it normal for a lemon tree to drop its leaves in winter? Mine looks half dead",
    "Priya said that the museum is closed on Mondays.",
    "I've lost my umbrella for the third time this year lol",
    "explain inflation like I'm twelve",
    "Our street is being dug up until March, so the bins go out on a different day now",
    "Got my hair cut really short and I can't decide if I regret it",
    "That is a common problem. Check the fuse, and then the switch.",
    "I don't like being phoned, a text is always better",
    "watched a documentary about octopuses last night, are they really that clever?",
    "The cache is cleared every hour, which explains the slow first request",
    "My glasses keep fogging up when I come indoors, any tricks?",
    "So the plumber came, looked at it for two minutes and charged me eighty quid. Is that fair?",
    "I always get up at six, even on Sundays",
)
SPREAD = 0.073  # the standard deviation of the default model's cosines between those
TINY = 1e-4


@dataclass(frozen=True)
class Centring:
    query: Vectors  # the mean of each kind
    memory: Vectors
    spread: float = SPREAD
    abroad: float = 0  # what it adds that two texts are in one foreign language with Latin script

    def centred(self, queries: Vectors) -> Vectors:
        moved = queries - self.query
        return np.asarray(moved / np.linalg.norm(moved, axis=1, keepdims=True).clip(TINY))

    def apply(self, queries: Vectors, known: Calibration, text: str) -> tuple[Vectors, Calibration]:
        """One query's new vector, and the scale of its cosines."""
        if queries.shape[1] != len(self.query):  # a hosted model has changed under its name
            return queries, known
        moved, gap = self.centred(queries), (RELATED - UNRELATED) * self.spread / SPREAD
        floor = float(moved[0] @ self.memory) + self.abroad * (not known.understands(text))
        identical = max(float(moved[0] @ queries[0]), floor + 2 * gap)
        return moved, replace(known, unrelated=floor, related=floor + gap, identical=identical)


@once_for_each_model
async def centring(embedder: Embedder) -> Centring:
    """Raises `EmbedderError`."""
    queries, asked_abroad = np.split(
        await in_pieces(embedder, [*_QUERIES, *SPANISH], "query"), [len(_QUERIES)]
    )
    memories, said_abroad = np.split(
        await in_pieces(embedder, [*_MEMORIES, *SPANISH], "document"), [len(_MEMORIES)]
    )
    means = Centring(queries.mean(0), memories.mean(0))
    spread = (means.centred(queries) @ (memories - means.memory).T).std()
    abroad = means.centred(asked_abroad) @ (said_abroad - means.memory).T
    return replace(means, spread=max(float(spread), TINY), abroad=max(chance_ceiling(abroad), 0))
