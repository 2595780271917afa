"""Tells a project's conventions from its one-off tasks, and notices when one is taken back.

These English patterns only choose what a hook shows. They end no fact and change no memory.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from textwrap import shorten
from typing import Any

from app.core.text.acknowledgements import AGREED
from app.core.text.stopwords import ENGLISH

Json = dict[str, Any]

# A search for any of these finds most of what `_TAKES_BACK` accepts.
REVERSAL_WORDS = (
    "switch move migrate drop ditch scrap scratch forget ignore stop longer anymore mind plan "
    "reverse retire revoke abandon rule more back instead enough rid hate sick tired worth "
    "overkill mistake replace swap favour favor"
)
# The same for `_STANDING`, and a part of `_GENERAL`.
RULE_WORDS = "always never rule convention policy future forward every prefer avoid nothing"
READ_CHARS, RULE_CHARS = 2000, 500
MOST_USES = 4  # among the user's turns, of a word that names what was taken back


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_LEAD = rf"\W*+(?:(?:{AGREED}|(?:now|next|then|and|so|also)\b)\W*+)*"
_TASK = _pattern(
    rf"{_LEAD}(?:(?:can|could|would|will) you|let'?s|i (?:need|want)|we need|add|create|fix"
    "|implement|build|rename|remove|delete|refactor|update|bump|upgrade|install|set up|clean|wire"
    "|investigate|extract|generate|send|try|help|look|find|debug|figure out|speed up|revert"
    r"|(?:write|run) (?:\w+ ){0,2}(?:for|on)"
    "|(?:run|rerun|commit|push|write|deploy|open|merge|make|move|list|check|test|change|ship|split"
    "|give|put|draft|document|review|convert|handle|hide|sort|cache|port|pull|set|turn|start)"
    r"(?: (?:an?|the|this|that|it|them|and|to|me)|$))\b"
)
# A fault or a lack in one place, which is a task in the form of a statement.
_COMPLAINT = _pattern(
    r"\b(?:(?:getting|seeing|got|get|returns?|throws?|gives?) an? (?:[45]\d\d|\w*error)"
    r"|(?:is|are|looks?|seems?|feels?|'s) (?:still |really |very |too |a bit )?"
    r"(?:broken|slow|flaky|wrong|off|down|red|failing|missing|empty|cramped|stuck)"
    r"|(?:does|is|are|do|wo)n'?t (?:work|load|start|show|render|build|pass)\w*"
    r"|fail(?:ed|ing)|crash(?:es|ed|ing)|tim(?:es|ed|ing) out"
    r"|needs? an? (?:\S+ ){0,2}(?:field|column|button|page|endpoint|filter|flag))\b"
)
_QUESTION = _pattern(
    rf"{_LEAD}(?:(?:can|could) you )?(?:what|why|how|did|does|explain|show|tell|remind)\b|.*\?$"
)
_STANDING = _pattern(
    r"\b(?:always|never|from (?:now|here) on|from here(?=\W*$)|going forward"
    r"|in (?:the )?future|rules?|conventions?|policy|in this (?:repo|project|codebase)"
    r"|we (?:don'?t|do not|only|use|prefer))\b"
)
# "Run the linter before committing" starts like a task, but is meant for every time.
_HABIT = _pattern(r"\b(?:every|each|whenever|any ?time|(?:before|after|when) (?:you|any|\w+ing))\b")
_GENERAL = _pattern(
    r"\b(?:should|must|ha(?:s|ve) to|needs? to|only|every\w*|each|any\w*|(?<!in )use|instead"
    r"|rather|avoid|prefer|format|we|when(?:ever| you)|before|belongs?|stick (?:to|with)|nothing"
    r"|remember|(?:go(?:es)?|lives?) (?:in|under|through))\b"
    r"|(?:^|[.,:;] |please )(?:all|no|not|don'?t|do not|keep)\b"
)
_TAKES_BACK = _pattern(
    r"\b(?:(?:we'?re|we are|i'?m|we'?ve|we have|we|let'?s) (?:now )?"
    r"(?:(?:switch|mov|migrat|go)(?:e|ing|ed)? (?:off|away|from|back)|switch(?:ing|ed)?"
    r"|(?:mov|migrat)(?:ing|ed) to|(?:dropp|ditch|scrapp|revers|retir|abandon)(?:ing|ed))"
    r"|(?<!\w )(?:switching|(?:moving|migrating) (?:over|off|away))|had (?:it with|enough of)"
    r"|(?:let'?s|we'?ll|time to) (?:just )?(?:drop|retire|abandon|get rid of)"
    r"|scrap|scratch that|ditch|(?<!n't )(?<!not )(?<!never )forget (?!to\b)\w+"
    r"|(?:drop|ignore|revoke|reverse) (?:\S+ ){1,7}?(?:rule|convention|requirement|said)"
    r"|(?:rule|convention|requirement|policy) is (?:gone|dead|off|over|dropped|revoked|cancelled)"
    r"|stop (?:using|doing|adding|writing|putting)|no more(?! than)"
    r"|(?:we|i|you)(?:'re| are)? no longer|no longer (?:applies|required|needed|use|want|need)"
    r"|(?:don'?t|not) (?:want|need|use|using|doing|bother)\b[^.]{0,80}\bany ?more"
    r"|(?:revers|revis|chang|walk)ing (?:back )?(?:my|our|the|that|an?|what) (?:\S+ ){0,4}?"
    r"(?:call|decision|rule|convention|said)|take (?:that |it )?back|we'?re done with"
    r"|(?:from now on|going forward)\b[^.]{0,120}\b(?:instead of|rather than)"
    r"|chang(?:e of|ed my|ing my) (?:mind|plans?|heart))\b"
)
# These also occur in turns that take nothing back, so they must name the convention more clearly.
_HINTS_AT_CHANGE = _pattern(
    r"\b(?:hates?|(?:sick|tired) of|fed up|(?:not|isn'?t|than \S+) worth|overkill|was a mistake"
    r"|in favou?r of|instead of|replac(?:ed|ing)|swapp(?:ed|ing)|ripp(?:ed|ing) out|going with"
    r"|(?:is|are) (?:out(?! of)|history|retired)|we\b[^.]{0,80}\bany ?more|after all)\b"
)
_REPORT = _pattern(
    rf"{_LEAD}(?:i(?:'ve| have)? )?(?:\w+ed|ran|wrote|rewrote|made|built|set up|split)\b"
    r"(?![\s\S]*\b(?:because|caused?|due to|turn(?:s|ed) out)\b)"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_NEXT_POINT = _pattern(r"\n+|(?<=[.!?;])\s+(?=(?:also|and|oh|plus|another|second|third|\d\W)\b)")
_WORD = re.compile(r"[^\W_]{3,}")
_NAME = re.compile(r"(?<=[^.!?] )[A-Z]\w+|`[^`]{1,80}`")
_PLAIN = ENGLISH | frozenset(
    """
    always never now going forward rule rules convention use using used new old any every please
    don thing things one only instead longer more make keep want need must fine like get put
    everything project repo said told earlier change mind plan forget stop out just anymore
    """.split()  # noqa: SIM905
)


def is_report(memory: Json) -> bool:
    """The assistant's account of work that it did, with no reason or finding in it."""
    return memory["speaker"] == "assistant" and bool(_REPORT.match(_read(memory["passage"])))


def is_question(text: str) -> bool:
    return bool(_QUESTION.match(_read(text)))


def only_asks(text: str) -> bool:
    """A task or a question that sets no rule."""
    text = _read(text)
    return all(map(_asks, _SENTENCE_END.split(text)))


def _asks(sentence: str) -> bool:
    if _STANDING.search(sentence) or _TAKES_BACK.search(sentence):
        return False
    if _HABIT.search(sentence) and not _QUESTION.match(sentence):
        return False
    complains = _COMPLAINT.search(sentence) and not _GENERAL.search(sentence)
    return bool(complains or _TASK.match(sentence) or _QUESTION.match(sentence))


def rule_in(text: str) -> str:
    """A turn without the task that it came with. A long one starts near its first rule."""
    sentences = [s for s in _SENTENCE_END.split(_read(text)) if not _asks(s) or _GENERAL.search(s)]
    first = next((n for n, s in enumerate(sentences) if _STANDING.search(s)), 0)
    if len(whole := " ".join(sentences)) <= RULE_CHARS:
        return whole or text
    return shorten(" ".join(sentences[max(first - 1, 0) :]), RULE_CHARS, placeholder="…")


def rule_signs(memory: Json, has_fact: bool) -> int:
    """2 for what is plainly a convention, 1 for what may be one, and otherwise 0."""
    text = _read(memory.get("passage") or memory["content"])
    if memory["speaker"] != "user":
        return 2 * int(memory["type"] == "procedural")
    if _STANDING.search(text) or _TAKES_BACK.search(text):
        return 2
    return 0 if only_asks(text) else has_fact + bool(_GENERAL.search(text))


@dataclass(frozen=True)
class Reversal:
    memory: Json
    retired: frozenset[str]  # the words that it shares with the convention that it takes back
    named: frozenset[str]  # those of them that are names, or stand beside the cue

    def overrules(self, earlier: Json, text: str) -> bool:
        """Less is needed to leave out the assistant's turn, which only follows a convention."""
        if _when(earlier) >= _when(self.memory):
            return False
        shared = self.retired & _words(text)
        follows = earlier["speaker"] == "assistant" and bool(shared & self.named)
        return follows or len(shared) >= min(len(self.retired), 2)

    def spares(self, text: str) -> str:
        """The other conventions that were stated in the same turn as the one that is taken back."""
        others = (part for part in _NEXT_POINT.split(text) if self.retired.isdisjoint(_words(part)))
        return " ".join(part for part in others if _STANDING.search(part) or _GENERAL.search(part))


def find_reversals(turns: Sequence[Json], with_facts: set[int]) -> list[Reversal]:
    """Among a user's turns. Each takes back the earlier convention with which it shares the most
    uncommon words."""
    worded = [(turn, _words(turn["content"])) for turn in turns]
    uses = Counter(word for _, words in worded for word in words)
    rules = [(turn, words) for turn, words in worded if rule_signs(turn, turn["id"] in with_facts)]
    reversals = []
    for turn in turns:
        sentences = _SENTENCE_END.split(_read(turn["content"]))
        told = [(n, s) for n, s in enumerate(sentences) if not _asks(s) and s[-1:] != "?"]
        plain = [n for n, s in told if _TAKES_BACK.search(s)]
        if not (cues := plain or [n for n, s in told if _HINTS_AT_CHANGE.search(s)]):
            continue
        around = " ".join(sentences[max(cues[0] - 1, 0) : cues[-1] + 2])
        rare = frozenset(word for word in _words(around) if uses[word] <= MOST_USES)
        # One word in common may be chance, unless it is a name or stands beside the cue.
        names = _words(" ".join(_NAME.findall(around)))
        pointed = names | _words(" ".join(sentences[n] for n in cues))
        shared = [rare & words for rule, words in rules if _when(rule) < _when(turn)]
        retired = max(shared, key=lambda w: len(w) + len(w & pointed), default=frozenset[str]())
        if plain:
            is_named = len(retired) > 1 or bool(retired & pointed)
        else:
            is_named = len(retired & pointed) > 1 or bool(retired & names)
        if is_named:
            reversals.append(Reversal(turn, retired, retired & pointed))
    return reversals


def _when(memory: Json) -> datetime:
    return datetime.fromisoformat(memory["occurred_at"])


def _read(text: str) -> str:
    return text[:READ_CHARS].strip().replace("’", "'")


def _words(text: str) -> frozenset[str]:
    words = _WORD.findall(_read(text).casefold())
    return frozenset(word.removesuffix("s") for word in words if word not in _PLAIN)
