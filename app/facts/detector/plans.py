"""What is still to come: tasks until they are done, appointments until they move, and goals."""

import re
from collections.abc import Iterator

from app.facts.detector.claims import EVENT, TASK, Claim, Statement, pattern
from app.facts.detector.words import IRREGULAR_PAST, WHEN, Phrase, items, phrase, stem, stems

_MUST = r"(?:(?:needs?|ha(?:ve|s)(?: got)?|plans?|planning|intends?) to|must|should(?: probably)?)"
_OPEN = pattern(
    rf"(?:(?:am|is|are) )?{_MUST} (?:remember to )?(?P<task>(?!be |not |have |say |admit "
    rf"|remember ).+)"
)
_LIST = r"(?:(?:from|off|on|in) (?:\w+ ){1,2}(?:to-?do list|to-?dos|list|tasks)|as an? \w* ?task)"
_TRACKED = r"(?:track(?:ing)? )?(?:(?:the|my) task (?:to|of) )?"
_DROPPED = pattern(
    rf"(?:(?:am|is|are|do|does) )?not (?:{_MUST} |(?=tracking |planning )){_TRACKED}(?P<task>.+)"
)
_STRUCK = pattern(
    rf"(?:\w+ ){{0,3}}(?:remove|delete|cross|tick|took|take)e?d? (?P<task>.+?) {_LIST}"
)
_HAVE = r"(?:(?:have|has|am|is|are|was|were) )?"
_FINISHED = pattern(
    rf"{_HAVE}(?:finished(?: up)?|completed|done(?: with)?|all set with|wrapped up"
    rf"|(?P<managed>managed to|able to"
    rf"|got around to)) {_TRACKED}(?P<task>.+)"
)
# These report a state of mind or a beginning, not something done.
_NO_DEED = (
    r"(?:started|found|changed \w+ (?:mind|tune)\b.*|needed|wanted|used|reali[sz]ed|noticed"
    r"|admired|liked|loved|enjoyed|disliked|hated|decided|fell in love|updated my .*preferences?"
    r"|\w+ not)"
)
_DID = pattern(
    rf"(?:have |has )?(?!{_NO_DEED}\b)(?P<task>(?:\w{{2,}}[^e\W]ed|{'|'.join(IRREGULAR_PAST)}) .+)"
)
_HAD_DONE = pattern(r"(?:got|had) (?!to )(?P<object>.+) (?P<verb>\w+ed)\b")
_IS_DONE = pattern(r"(?:is|are|has been|have been) (?:done|finished|completed?)$")
_AND_THEN = pattern(r",? and (?=\w+ (?:the|my|a|an|some) )")
_RECURS = pattern(r"\b(?:every|each|daily|weekly|regularly|more often|more|before|whenever)\b")
_UNFINISHED = pattern(r"\b(?:is|half|part of|most of|almost|nearly|wrong)\b")
_ASIDE = pattern(
    r" (?:to|so) (?:get|pick|clear|help|make|keep|see|stay|save)\b.*|\bfor (?:my|him|her)self"
)

_BOOKED = pattern(
    r"(?:have|has) (?!been )(?P<event>.+?) (?:scheduled|booked|planned|coming up|on|at|in|next"
    r"|tomorrow)\b"
)
_SET_FOR = pattern(
    r"(?:is|are|(?:has been |was |got )?(?P<moved>rescheduled|moved|postponed|pushed))\b"
)
_MOVED = pattern(r"(?:have |has )?(?:rescheduled|moved|postponed|pushed) (?P<event>.+?) to ")
_CALLED_OFF = pattern(
    r"(?:have |has |had to )?(?:miss(?:ed)|(?<=to )miss|cancel(?:l?ed)?|called off|skipped"
    r"|(?:could|can|will) not (?:be able to )?(?:make it to|attend)) (?P<event>.+)"
)
_IS_OFF = pattern(r"(?:is|was|has been|got) (?:cancell?ed|called off)")

_AIM = pattern(
    r"\b(?:goal|target|aim(?:s|ing)?|budget is|(?:trying|hoping|wants?|like|love|motivated|excited"
    r"|determined|planning) to)\b"
)
_RATE = pattern(
    r"(?P<currency>[$€£])?(?P<amount>\d[\d,.]*k?)(?: (?P<unit>[a-z]+))?(?: of \w+)?"
    r" (?:per|a|an|every|each)(?: single)? (?P<period>day|night|week|month|year)\b"
)
_AIM_WORDS = stems(
    """goal target aim try hope want like love motivated excited determined plan start set new
    keep limit cut spend expense budget hit reach get stay under below least less maximum money
    personal daily weekly monthly"""
)
_MEASURES = stems("hours minutes km kilometres kilometers miles times days pages")


def open_tasks(said: Statement) -> Iterator[Claim]:
    if (match := said.match(_OPEN)) and not _RECURS.search(said.predicate):
        for task in _AND_THEN.split(_ASIDE.sub("", match["task"])):
            yield from _task(said, task, holds=True)


def closed_tasks(said: Statement) -> Iterator[Claim]:
    if _UNFINISHED.search(said.predicate):
        return
    if match := said.match(_FINISHED):
        has_verb = match["managed"] or re.match(r"\w+ing ", match["task"])
        yield from _task(said, match["task"], holds=False, has_verb=bool(has_verb))
    elif match := said.match(_DROPPED) or said.match(_STRUCK):
        yield from _task(said, re.sub(_LIST, "", match["task"]), holds=False)
    elif match := said.match(_HAD_DONE):
        yield from _task(said, f"{match['verb']} {match['object']}", holds=False)
    elif said.match(_IS_DONE):
        yield Claim(said.naming("I"), TASK, phrase(said.subject_text), holds=False)


def deeds(said: Statement) -> Iterator[Claim]:
    """Anything done may be what an earlier memory meant to do."""
    match = said.match(_DID)
    if match and len(said.subject) <= 3 and not _UNFINISHED.search(said.predicate):
        for task in _AND_THEN.split(match["task"]):
            yield from _task(said, task, holds=False)


def appointments(said: Statement) -> Iterator[Claim]:
    """Two of a kind can both be in the diary, so only a move or a cancellation ends one."""
    when = stems(" ".join(WHEN.findall(said.predicate)))
    owner = said.subject
    if match := said.match(_CALLED_OFF):
        yield Claim(owner, EVENT, phrase(WHEN.sub("", match["event"])), holds=False)
    elif when and (match := said.match(_MOVED) or said.match(_BOOKED)):
        yield Claim(owner, EVENT, phrase(match["event"]), when, sure=match.re is _MOVED)
    elif re.match(r"(?:my|the|our) ", said.subject_text, re.I):
        owner, event = said.naming("I"), phrase(said.subject_text)
        if said.match(_IS_OFF):
            yield Claim(owner, EVENT, event, holds=False)
        elif when and (match := said.match(_SET_FOR)):
            yield Claim(owner, EVENT, event, when, sure=said.changed or bool(match["moved"]))


def goals(said: Statement) -> Iterator[Claim]:
    """A rate to aim at, such as 20 pages a day."""
    clause = f"{said.subject_text} {said.predicate}"
    rate = _RATE.search(clause)
    if not rate or not _AIM.search(clause, 0, rate.start()) or " not " in clause:
        return
    owner = re.match(r"\w+(?='s)|i\b|my\b|we\b|(?:the )?\w+", clause, re.I)
    unit = stem(rate["currency"] or rate["unit"] or "times")
    after = re.match(r" (?:on|for|of) ((?:(?!to )\w+ ?)+)", clause[rate.end() :])
    about = clause[owner.end() if owner else 0 : rate.end()] + (f" {after[1]}" if after else "")
    activity = phrase(about).words - _AIM_WORDS - stems(rate[0].partition(" of ")[0])
    activity -= {"per", "singl", stem(rate["period"])}
    # Steps can only be walked, but hours and dollars can be spent on anything.
    if owner and (activity or not (rate["currency"] or unit in _MEASURES)):
        subject = said.naming(owner[0]) | {unit, stem(rate["period"])}
        yield Claim(subject, "goal", Phrase(activity), stems(rate["amount"]))


def _task(said: Statement, text: str, holds: bool, has_verb: bool = True) -> Iterator[Claim]:
    verb, _, target = text.partition(" ") if has_verb else ("", "", text)
    for item in items(_ASIDE.sub("", WHEN.sub("", target))):
        if (topic := phrase(item)).head:
            yield Claim(said.subject, TASK, topic, holds=holds, verb=stem(verb) if verb else None)
