"""Finding the sentences of a memory that still say something when quoted alone."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app.core.text.stopwords import STOP_WORDS
from app.core.text.terms import UNSPACED, fold, index_terms

READ_CHARS = 6000
LONGEST = 280
WORTH_QUOTING = 2.3  # beside others on its topic
STRONG = 3.0  # with nothing else to speak for it

_NOT_PROSE = re.compile(r"```.*?(?:```|\Z)|\[[^\[\]\n]{20,400}\]", re.DOTALL)
_BREAK = re.compile(
    r"\n|(?<=[。！？])|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DMSJ][rst]\.)(?<!\bMrs\.)(?<!\bvs\.)"
    r"(?<!\be\.g\.)(?<!\bi\.e\.) |(?<=[.!?][\"”]) "
)
_OPENER = re.compile(
    r"(?:[-*•] +|(?i:(?:hey|hi|hello|thanks|wow|yeah|yes)(?: \w+)?(?:[,!]| -) +"
    r"|(?:oh|yep|yup|well|so(?! much| many| far)|ok|okay|hmm|btw|by the way|anyways?|guess what"
    r"|also|plus|actually|unfortunately|sure|cool|woah|whoa|and|but)\b[,:]? +(?:- )?))*+"
)
# Where a message turns from telling to asking.
_REQUEST = re.compile(
    r"(?:,| -|;) (?:(?:and|but|so) )?(?:(?:can|could|would|do) you|(?:how|what) (?:can|do|should)"
    r"|I(?:'m| am) (?:not sure|unsure|wondering)|I was wondering|I want to make sure|here's)\b"
)
_CODE = re.compile(r"[{}]|=>|==|\);|^\W*(?:#|//|\||\$ )|[:;,]$")
_DANGLING = re.compile(
    r"(?i:it|its|that|this|these|those|they|he|she|his|her|their|there|here|let's|check|look"
    r"|take a look|what|how|if|such|thanks?|almost|just like)\b"
    # "I made it in class": only the turn before says what.
    r"|(?:[\w'’]+ ){1,3}(?:it|them|this|that|these|those)\b(?! (?:week|month|year|morning))"
)
_LEANING = re.compile(r"\b(?:it|this|these|those|them|that one|there|here|pic|photo)\b", re.I)
_SECOND_PERSON = re.compile(r"\b(?:you|your|ya|u)\b", re.I)
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")
_HAPPENED = re.compile(
    r"(?:^|\b(?:I|[Ww]e)(?:'ve| have)? )(?:(?i:just|also|even|finally|recently|already) )?"
    r"(?i:\w{3,20}ed|went|got|took|won|lost|met|made|bought|began|found|ran|saw|wrote|left|quit"
    r"|built|chose|sold|had|live|work|use|prefer|own|decided)\b"
)
_WHEN = re.compile(
    r"\d|\b(?:yesterday|tomorrow|ago|since|(?:last|next|every) \w+|recently)\b", re.IGNORECASE
)
_WORD = re.compile(r"[^\W_](?:[\w'’+#-]|\.(?=\w))*")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][A-Za-z]")
_UNSPACED = re.compile(f"[{UNSPACED}]")


def _stems(words: str) -> frozenset[str]:
    return frozenset(index_terms(words))


# Feeling and courtesy. A sentence made of these says nothing that stays true.
GUSH = _stems(
    """
    acknowledge admire commend empathize enthusiastic heartwarming praise reassure willingness
    agree amazing appreciate awesome beautiful believe best blast blessed cherish comfort congrats
    congratulations cool courage determined dream empower encourage encouragement excited fantastic
    forward fulfilling fulfillment fun glad grateful great happiness happy hope hopefully incredible
    inspiration inspire inspiring journey joy love lovely luck lucky magical meaningful motivate
    motivation nice passion passionate peace peaceful positive positivity powerful precious proud
    refreshing reminder rewarding sorry special stoked strength super support supportive thank
    thankful thanks thrilled totally wait welcome wonderful worth wow
    """
)

# Too common to be what a sentence is about.
VAGUE = GUSH | _stems(
    """
    able actually ago almost along already always anything around ask away awhile back bad better
    big bit bring bunch busy came chance change check come couple create current currently day
    definitely different done down easy else end enjoy enough even ever every everyone everything
    example experience far favorite favourite feel felt few find first folks found get getting give
    go goal going gone gonna good got gotta hard help high idea important issue keep kind kinda know
    last lately later let life like little long look lot made make making many may maybe mean might
    mind moment month more most much must need never new next night now off often old one ones out
    over own part past people perfect person pic picture photo place pretty problem project
    put quite real really recent recently right said same say see share should show side since
    small someone
    something sometimes soon sort spot start step still stuff sure take taken taking talk tell thing
    think thought three time today together told tomorrow took tough try trying two up use used
    using want wanna way week weekend well went whole will work world would year yesterday yet
    area commitment concept conversation event express given impact importance mention sense
    piece solution story
    monday tuesday wednesday thursday friday saturday sunday january february march april june july
    august september october november december morning afternoon evening
    """
)

FUNCTION_WORDS = STOP_WORDS | frozenset(
    """
    across against among between cause cuz despite due including instead near per plus though
    towards under upon via whenever whether within without
    """.split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Sentence:
    memory_id: int
    text: str  # exactly as the memory has it
    terms: frozenset[str]  # what it is about
    score: float

    def repeats(self, others: Iterable["Sentence"]) -> bool:
        return any(
            len(self.terms & other.terms) >= 0.75 * min(len(self.terms), len(other.terms))
            for other in others
        )


def sentences(content: str) -> Iterator[str]:
    """Without code, bracketed asides or opening interjections."""
    for piece in _BREAK.split(_NOT_PROSE.sub("\n", content[:READ_CHARS])):
        piece = piece.strip()
        opener = _OPENER.match(piece)
        if sentence := piece[opener.end() if opener else 0 :]:
            yield sentence


def best_sentence(memory_id: int, content: str, spoken: bool) -> Sentence | None:
    """`spoken` is a turn of a conversation, which is mostly talk. A note was meant to be kept."""
    found = []
    for whole in sentences(content):
        text = _REQUEST.split(whole, maxsplit=1)[0]
        if _stands_alone(text, spoken):
            terms = subject_terms(text)
            if len(terms) >= 2 and (score := _score(text, terms, spoken)) >= WORTH_QUOTING:
                found.append(Sentence(memory_id, text, terms, score))
    return max(found, key=lambda sentence: sentence.score, default=None)


def best_fact(memory_id: int, quotes: Iterable[str]) -> Sentence | None:
    """A fact has been found to last, so it need not read like a sentence worth quoting."""
    found = [
        Sentence(memory_id, text, terms, max(STRONG, _score(text, terms, spoken=False)))
        for text in quotes
        if "\n" not in text and not text[0].islower() and _stands_alone(text, spoken=False)
        if len(terms := subject_terms(text)) >= 2
    ]
    return max(found, key=lambda sentence: sentence.score, default=None)


def words(text: str) -> list[re.Match[str]]:
    return list(_WORD.finditer(text))


def subject_terms(text: str) -> frozenset[str]:
    plain = (word[0].replace("’", "'").removesuffix("'s") for word in words(text))
    kept = " ".join(word for word in plain if fold(word) not in FUNCTION_WORDS)
    return frozenset(term for term in index_terms(kept) if term not in VAGUE)


def _stands_alone(text: str, spoken: bool) -> bool:
    if len(text) > LONGEST or text.endswith(("?", "？")) or _CODE.search(text):
        return False
    if _UNSPACED.search(text):
        return len(text) >= 12
    if len(text.split()) < (6 if spoken else 4):
        return False
    return not spoken or not (_DANGLING.match(text) or _SECOND_PERSON.search(text))


def _score(text: str, terms: frozenset[str], spoken: bool) -> float:
    gush = sum(term in GUSH for term in index_terms(text))
    score = 0.4 * min(len(terms), 6) + 0.8 * min(len(_NAME.findall(text)), 2)
    score += 1.0 * bool(_WHEN.search(text)) + 1.2 * bool(_HAPPENED.search(text))
    if spoken and not _UNSPACED.search(text):
        score += 0.8 * bool(_FIRST_PERSON.search(text)) - 0.8 * len(_LEANING.findall(text))
    else:
        score += 2.2
    return score - 0.7 * gush
