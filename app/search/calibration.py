"""What a model's cosines are worth, found by trying it on a few sentences.

Some models score any two texts at 0.7, and an English one finds all Russian sentences alike. So
each model's cosines are moved to the default model's scale, where the ranker was fitted.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from app.core.text.languages import could_be_english, is_foreign
from app.providers.embedder import Embedder, Purpose, Vectors

# Questions and their answers. No two are about the same thing.
_ANSWERS = {
    "What do I do for a living?": "I've been a bus driver for six years, mostly on nights.",
    "Do I have any pets?": "Our cat keeps sleeping on the sofa.",
    "What can't I eat?": "Shellfish brings me out in a rash, so I avoid it.",
    "Which database does the project use?": "We moved everything to Postgres last sprint.",
    "When is my sister's wedding?": "Anna gets married on 12 June, and I need a speech.",
    "Which instrument am I learning?": "My cello teacher says that I should practise scales.",
    "How much is my rent?": "The landlord wants 900 a month for the flat from January.",
    "What sport do I play?": "We lost the volleyball match again on Thursday.",
    "How should you format answers?": "Please keep replies short, with no bullet points.",
    "Where did I go on holiday?": "Just got back from two weeks in Crete.",
    "What am I growing in the garden?": "The tomatoes and beans need watering every evening.",
    "What phone do I have?": "The battery of my Pixel 7 drains by lunchtime.",
}
# The first four answers in other scripts.
_TRANSLATIONS = (
    "Я шесть лет работаю водителем автобуса, в основном по ночам.",
    "我们的猫总是在沙发上睡觉。",
    "От моллюсков у меня сыпь, поэтому я их избегаю.",
    "上个迭代我们把所有东西都迁移到了新的数据库。",
)
# No two are about the same thing, but an English model hears only their language.
SPANISH = (
    "¿Dónde puedo comprar un sello para esta carta?",
    "Mi hermano se ha roto una pierna en la montaña.",
    "La reunión de los vecinos es el martes por la noche.",
    "¿Qué tiempo hace hoy en la costa?",
    "No me gusta el café con leche y azúcar.",
    "Los precios de la gasolina han subido otra vez.",
)
UNRELATED, RELATED = 0.041, 0.318  # the default model's mean cosines for those pairs
LEAST_GAP, TRANSLATION_MARGIN = 0.1, 0.4  # of the way from unrelated to identical
AT_ONCE = 8  # more texts would wait behind bulk work
T = TypeVar("T")


@dataclass(frozen=True)
class Calibration:
    unrelated: float = UNRELATED
    related: float = RELATED
    multilingual: bool = True
    unrelated_abroad: float = UNRELATED  # for two texts in another language with Latin script
    identical: float = 1

    def understands(self, text: str) -> bool:
        return self.multilingual or not is_foreign(text)

    def for_query(self, text: str) -> "Calibration":
        if self.understands(text):
            return self
        gap = (self.related - self.unrelated) / (1 - self.unrelated)
        floor = self.unrelated_abroad
        return replace(self, unrelated=floor, related=floor + (1 - floor) * gap)

    def reads(self, text: str) -> bool:
        """Whether its vector is of any use."""
        return self.multilingual or could_be_english(text)

    def scaled(self, cosines: NDArray[np.float64]) -> NDArray[np.float64]:
        """In order still, and 1 for identical texts."""
        below = (self.related - self.unrelated) / (RELATED - UNRELATED)
        own = [self.unrelated - below, self.unrelated, self.related, self.identical]
        return np.interp(cosines, own, [UNRELATED - 1, UNRELATED, RELATED, 1])


def once_for_each_model(
    measure: Callable[[Embedder], Awaitable[T]],
) -> Callable[[Embedder], Coroutine[None, None, T]]:
    """In each process. If the embedder fails, the next call tries again."""
    known: WeakKeyDictionary[Embedder, T] = WeakKeyDictionary()

    async def measured(embedder: Embedder) -> T:
        if embedder not in known:
            known[embedder] = await measure(embedder)
        return known[embedder]

    return measured


def chance_ceiling(cosines: Vectors) -> float:
    """What few pairs of different texts exceed, given those of each text with each."""
    return float(np.quantile(cosines[~np.eye(len(cosines), dtype=bool)], 0.95))


async def in_pieces(embedder: Embedder, texts: list[str], purpose: Purpose) -> Vectors:
    pieces = (texts[start : start + AT_ONCE] for start in range(0, len(texts), AT_ONCE))
    return np.concatenate(await asyncio.gather(*(embedder.embed(p, purpose) for p in pieces)))


@once_for_each_model
async def calibration(embedder: Embedder) -> Calibration:
    """Raises `EmbedderError`."""
    vectors = partial(in_pieces, embedder)
    queries = await vectors([*_ANSWERS, *_TRANSLATIONS], "query")
    cosines = queries @ (await vectors([*_ANSWERS.values()], "document")).T
    asked, translated = np.split(cosines, [len(_ANSWERS)])
    unrelated = min(float(asked[~np.eye(len(asked), dtype=bool)].mean()), 0.95)
    gap, understood = (
        (c.diagonal().mean() - unrelated) / (1 - unrelated) for c in (asked, translated)
    )
    related = unrelated + (1 - unrelated) * float(np.clip(gap, LEAST_GAP, 1 - LEAST_GAP))
    if understood > TRANSLATION_MARGIN:
        return Calibration(unrelated, related)
    abroad = await vectors([*SPANISH], "query") @ (await vectors([*SPANISH], "document")).T
    floor = float(np.clip(chance_ceiling(abroad), unrelated, 0.95))
    return Calibration(unrelated, related, False, floor)
