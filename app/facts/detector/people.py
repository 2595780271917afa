"""What a person has one of at a time: a home, an employer, a role, a diet."""

import re
from collections.abc import Iterator

from app.facts.detector.claims import Claim, Statement, pattern
from app.facts.detector.stances import OPENING, affirms
from app.facts.detector.words import MONTH, WEEKDAY, WHEN, phrase, stems

_NAME = (
    rf"(?:the )?(?!(?:{WEEKDAY}s?|{MONTH})\b)"
    r"(?P<value>(?-i:[A-ZÀ-Þ])[\w&.'-]*+(?: (?-i:[A-ZÀ-Þ&])[\w&.'-]*+)*+)"
)
# The name ends the phrase: "moved to Berlin last May", but not "moved to the Design team".
_WHOLE = (
    r"(?=$|,| (?:in|on|as|for|from|with|last|this|after|to|and|a|at|near|two|three|\d+|today"
    r"|yesterday|again|full-time|remotely)\b)"
)
_DID = r"(?:(?:have|has|was|were|am|is|got) )?(?:been )?"
_JOB = (
    r"(?P<value>[\w -]*?(?:engineer|developer|programmer|designer|manager|director|teacher|lawyer"
    r"|doctor|professor|researcher|scientist|analyst|therapist|journalist|accountant|consultant"
    r"|assistant|architect|technician|electrician|librarian|translator|editor|officer|lead|head"
    r"|nurse|chef|barista|pilot|student|intern|president|C[A-Z]O))\b"
)
_DIET = (
    r"(?:an? |fully |strictly |on an? |on )?(?P<value>vegan|vegetarian|pesc[ae]tarian|omnivore"
    r"|keto|paleo)"
)
_STATUS = r"(?P<value>single|married|engaged|divorced|widowed|separated)"

# How much it takes for a new value to end the old one.
_ALWAYS, _IF_MARKED, _NEVER = range(3)
_SLOTS = [
    (slot, certainty, pattern(source))
    for slot, certainty, source in (
        ("home", _ALWAYS, rf"{OPENING}(?:liv(?:es?|ing)|resides?|based|located) in {_NAME}"),
        ("home", _ALWAYS, rf"{_DID}(?:moved|relocated)(?: back)? to {_NAME}{_WHOLE}"),
        ("street", _ALWAYS, rf"{OPENING}lives? (?:on|at) (?P<value>(?-i:[A-Z\d]).+)"),
        ("home", _NEVER, rf"{_DID}(?:moved|relocated) from [\w ]+? to {_NAME}{_WHOLE}"),
        ("employer", _ALWAYS, rf"{OPENING}(?:work(?:s|ing)?|employed) (?:at|for|by) {_NAME}"),
        (
            "employer",
            _ALWAYS,
            rf"(?:works?|am|is) (?:as )?an? (?!regular|member|student|vol|cust)[\w -]+? at {_NAME}",
        ),
        ("employer", _IF_MARKED, rf"{OPENING}works? (?:at|for) (?:an?|the) (?P<value>[a-z].+)"),
        ("employer", _ALWAYS, rf"{_DID}hired (?:by|at) {_NAME}"),
        ("employer", _ALWAYS, rf"{_DID}joined {_NAME}(?: \w+ \w+)? as (?:an?|their|its) (?!vol)"),
        ("employer", _NEVER, rf"{_DID}(?:joined|started at) {_NAME}{_WHOLE}"),
        (
            "employer",
            _ALWAYS,
            rf"{_DID}(?:started|got|took|accepted|landed|moved to) (?:a|my|his|her) (?:new )?"
            rf"(?:job|position|role)(?: as [\w ]+?)? (?:at|with) {_NAME}",
        ),
        ("role", _IF_MARKED, rf"{OPENING}work(?:s|ing)? as an? {_JOB}"),
        ("role", _IF_MARKED, rf"(?:am|is) an? {_JOB}(?= at |$)"),
        ("role", _ALWAYS, rf"{_DID}promoted to (?:an? )?{_JOB}(?= at | last | this |$)"),
        ("diet", _ALWAYS, rf"{OPENING}(?:went |gone |became |become |turned )?{_DIET}(?! \w+s\b)"),
        ("status", _ALWAYS, rf"{OPENING}(?:got )?{_STATUS}(?=$| to | last | in | on | yesterday)"),
        ("partner", _ALWAYS, rf"{OPENING}(?:dating|(?:married|engaged) to) {_NAME}"),
        (
            "age",
            _ALWAYS,
            rf"(?:am|is(?= \d+ years)|{_DID}turned) (?P<value>\d\d?)(?: years old| today|$)",
        ),
        ("car", _IF_MARKED, rf"{OPENING}driv(?:es?|ing) an? (?:new )?(?P<value>.+)"),
        ("name", _ALWAYS, rf"(?:go|goes) by {_NAME}$"),
    )
]
LASTING_SLOTS = frozenset(slot for slot, _, _ in _SLOTS)
# In a message typed without capitals, the word that must be a name.
_UNCAPITALISED = re.compile(
    r"(?:(?<= in )|(?<= to )|(?<= at ))(?!(?:home|night|work|fear|town|bed|times)\b)[a-z]{3,}"
    r"(?=$| last | in | as )"
)
_FOR_A_WHILE = pattern(
    r"\b(?:temporar\w+|for (?:the|a) (?:few )?(?:day|week|weekend|month|summer|winter)s?)\b"
    r"|^(?:am|is|are) (?:not )?\w+ing .*\b(?:today|tonight|tomorrow|(?:this|next) \w+)"
)
# One can move to these without leaving home.
_SOFTWARE = pattern(
    r"(?-i:.*(?:[a-z][A-Z]|\d|\.\w))|(?:aws|azure|gcp|linux|ubuntu|windows|mac|android|postgres"
    r"|python|rust|go|java|react|vue|docker|kubernetes|slack|teams|zoom|notion|jira|gmail|firefox"
    r"|chrome|vim|emacs|redis|stripe|google|microsoft|amazon|apple|meta|plan|sales|marketing)\b"
)
# Living in one of these does not rule out living in a town.
REGIONS = stems(
    """Africa America Asia Europe Scandinavia Argentina Australia Austria Belgium Brazil Britain
    Canada Chile China Colombia Denmark Egypt England Finland France Germany Greece India Indonesia
    Ireland Israel Italy Japan Kenya Korea Mexico Netherlands Nigeria Norway Pakistan Peru Poland
    Portugal Russia Scotland Spain Sweden Switzerland Thailand Turkey UK USA Ukraine Vietnam Wales
    United States Kingdom Arizona California Colorado Florida Georgia Illinois Massachusetts
    Michigan Ohio Ontario Oregon Pennsylvania Texas Utah Virginia Washington Bavaria"""
)


def slots(said: Statement) -> Iterator[Claim]:
    if _FOR_A_WHILE.search(said.predicate):
        return
    predicate = said.predicate
    if re.fullmatch("[a-z]+", said.subject_text) and predicate.islower():
        predicate = _UNCAPITALISED.sub(lambda name: name[0].title(), predicate)
    if said.changed and re.match(r"(?:eats?|(?:am|is|(?:\w+ )?started) eating) meat\b", predicate):
        for diet in ("vegan", "vegetarian", "pescatarian"):
            yield Claim(said.subject, "diet", value=stems(diet), holds=False)
    for slot, certainty, source in _SLOTS:
        match = source.match(predicate)
        if not match or (slot == "home" and _SOFTWARE.match(match["value"])):
            continue
        holds = "stop" not in source.groupindex or affirms(match)
        if not (holds or _denies_for_good(match)):
            continue
        sure = certainty == _ALWAYS or (certainty == _IF_MARKED and said.changed)
        text = WHEN.sub("", match["value"])
        if value := stems(text) if text.istitle() else phrase(text).head:
            yield Claim(
                said.subject,
                f"other {slot}" if said.additive else slot,
                value=value,
                holds=holds,
                sure=sure and not said.additive,
                background=bool(match.groupdict().get("past")),
            )


def _denies_for_good(match: re.Match[str]) -> bool:
    """Not "I don't work at Norco on Fridays"."""
    return not phrase(WHEN.sub("", match.string[match.end() :])).head
