"""Named things with one value at a time: a port, a price, a version, a deadline, an address."""

import re
from collections.abc import Iterator

from app.facts.detector.claims import Claim, Statement, pattern
from app.facts.detector.words import MONTH, WHEN, Phrase, Words, phrase, stems

VALUE = "value"
_CHANGED = (
    r"(?:changed|updated|set|reset|moved|switched|raised|increased|lowered|reduced|decreased|cut"
    r"|dropped|bumped|extended|shortened|pushed|postponed|rescheduled|upgraded|downgraded|renamed"
    r"|went|gone|rose|fell|grew|grown)"
)
_TO = r"(?: (?:up|down|back|forward))?(?: from .+?)? (?:to|until) (?P<value>.+)"
_HAS = r"(?:(?:have|has|was|were|got) )?(?:been )?"
_IS = pattern(
    r"(?:is|are|=) (?P<negated>not )?(?:(?P<set>set to )"
    r"|(?:set|scheduled|planned) (?:to|for|at|on) |due )?"
    r"(?P<value>.+)"
)
_BECAME = pattern(rf"{_HAS}(?P<verb>{_CHANGED}){_TO}")
_MADE = pattern(rf"{_HAS}(?P<verb>{_CHANGED}) (?P<thing>.+?){_TO}")
_RUNS = (
    r"(?:(?:am|is|are) )?(?:(?:runs?|running|listens?|listening|served)(?: on)?|us(?:es?|ing)|on)"
)
# Verbs that name the property which they give a value to.
_PROPERTIES = [
    (name, pattern(source))
    for name, source in (
        ("port", rf"(?:{_RUNS}|{_HAS}{_CHANGED}(?: from .+?)? to) port (?P<value>\d.*)"),
        ("price", r"(?:costs?|charges?|(?:is|are) priced at) (?P<value>\W?\d.*)"),
        ("weight", r"weighs? (?P<value>\d.*)"),
        ("salary", r"(?:earns?|makes?) (?P<value>[$€£]\d.*)"),
        ("name", r"(?:is|are) (?:called|named) (?P<value>.+)"),
        ("host", r"(?:is|are) (?:hosted|deployed) (?:on|in|at) (?P<value>.+)"),
        ("owner", r"(?:is|are) (?:owned|led|managed|maintained) by (?P<value>.+)"),
        ("manager", r"reports? to (?P<value>.+)"),
        ("seat", r"(?:is|are) headquartered in (?P<value>.+)"),
        ("time", r"(?:starts|begins) (?P<value>(?:at|on) .+)"),
    )
]
_VERSION = pattern(
    rf"(?:{_RUNS}|requires?|(?:is|are) pinned to|{_HAS}(?:upgraded|downgraded|updated|migrated"
    r"|moved|switched)(?: (?P<thing>(?!from).+?))??(?: from .+?)? to) "
    r"(?P<name>(?-i:[A-Z]|\w+ v?\d+\.)?[\w.+#-]*?) ?(?:version |v)?(?<![\w.])v?"
    r"(?P<value>\d+(?:\.\w+)*)(?P<rest>$| (?:in|on|for) .+)"
)
_COUNT = pattern(
    r"(?P<verb>has|have|takes?|pays?|allows?|employs?|holds?) "
    r"(?P<value>(?:\W?\d|(?:one|two|three|four|five|six|ten) ).*)"
)
_USES_FOR = pattern(
    r"(?:(?:am|is|are) )?(?:us(?:es?|ing)|(?P<switched>(?:have |has )?(?:switched|moved|migrated)"
    r" to)) (?P<value>[\w .+#-]+?) (?:for|as) (?P<purpose>.+)"
)
_HOLDS_POST = pattern(
    r"(?:(?:is|became) (?=my |our |the )|(?:has taken|took) over as )(?P<post>\w.*)"
)
_ARRANGED = pattern(
    r"(?:(?:is|are) )?(?P<verb>(?:open|close|happen|meet|ship|expire|end)s?|stud(?:y|ies)|stored"
    r"|kept|held) (?P<at>at|on|in) (?P<value>.+)"
    r"|(?:am|is|are) (?:on|in) the (?P<name>[\w -]+) (?P<group>team|department|floor)$"
)
_QUALIFIER = pattern(r" (?:in|on|for|at|with|during) ")
# A thing that ends in one of these has one value, whatever kind of word that value is.
_SINGULAR = stems(
    """name surname email address number manager landlord dentist doctor ceo cto owner lead
    timezone zone password username handle url host hostname region branch port price rent salary
    deadline version limit timeout budget employer title editor database provider codename
    location city"""
)
# A reading of one of these is an event: the next does not make it untrue.
_READINGS = stems(
    """score total result answer temperature weather time bill count output error pressure rate
    code id order ticket invoice tracking confirmation
    flight train meeting appointment call class session lunch dinner"""
)
# Their value may be an ordinary word.
_WORDED = stems("title role occupation username nickname handle codename theme")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_DURATION = pattern(r"(\d{1,9}) ?(s|secs?|seconds?|mins?|minutes?|h|hours?|days?|weeks?)$")
_DESCRIBES = pattern(
    r"(?:\w\wed|\w{3}ing|ken|ful|ous|[^ae]y|good|great|bad|slow|fast|down|up|old)$"
)
_ALSO_SINGULAR = stems("favorite default preferred primary main")


def settings(said: Statement) -> Iterator[Claim]:
    if (
        claim := _version(said)
        or _property(said)
        or _change(said)
        or _post(said)
        or _equation(said)
    ):
        yield claim


def tools(said: Statement) -> Iterator[Claim]:
    """ "Uses Jira for tickets": one purpose can have two tools, so only a marked change counts."""
    if (match := said.match(_USES_FOR)) and not said.additive:
        purpose = phrase(match["purpose"]).words
        if purpose and (value := stems(match["value"])):
            sure = said.changed or bool(match["switched"])
            yield Claim(said.subject | purpose, "tool", value=value, sure=sure)


def arrangements(said: Statement) -> Iterator[Claim]:
    """Where or when something takes place. There can be several, so only a marked change counts."""
    if (match := said.match(_ARRANGED)) and not said.additive:
        thing = said.subject | stems(f"{match['verb'] or match['group']} {match['at'] or 'on'}_")
        yield _valued(thing, match["value"] or match["name"], sure=said.changed)


def counts(said: Statement) -> Iterator[Claim]:
    if (match := said.match(_COUNT)) and not WHEN.search(said.predicate):
        verb = {"own"} if match["verb"].lower() in ("has", "have") else stems(match["verb"])
        counted = {word for word in stems(match["value"]) if not word[:1].isdigit()}
        if counted and not said.additive:
            yield _valued(said.subject | verb | counted, match["value"], sure=said.changed)


def _version(said: Statement) -> Claim | None:
    match = said.match(_VERSION)
    if not match or match["name"].lower() == "port" or not (match["name"] or "." in match["value"]):
        return None
    # In "upgraded Postgres to 16.2", the thing is the software itself.
    owner = said.naming(match["thing"]) if match["thing"] and match["name"] else said.subject
    software = stems(match["name"] or match["thing"] or "") | stems("version")
    value = match["value"] + match["rest"]
    return _valued(owner | software, value, sure=not said.additive)


def _property(said: Statement) -> Claim | None:
    for name, source in _PROPERTIES:
        if match := said.match(source):
            sure = not said.additive and (said.changed or not said.subject <= _READINGS)
            return _valued(said.subject | stems(name), match["value"], sure)
    return None


def _change(said: Statement) -> Claim | None:
    if match := said.match(_BECAME):
        thing = said.subject
    elif match := said.match(_MADE):
        thing = said.naming(match["thing"])
    else:
        return None
    if match["verb"].lower() == "renamed":
        return _valued(thing | stems("name"), match["value"], sure=True)
    if port := re.match(r"port (\d.*)", match["value"]):
        return _valued(thing | stems("port"), port[1], sure=True)
    is_setting = thing & (_SINGULAR | _ALSO_SINGULAR) or _is_exact(match["value"])
    if not is_setting or (said.first_person and thing == said.subject):
        return None
    return _valued(thing, match["value"], sure=True)


def _post(said: Statement) -> Claim | None:
    """ "Priya is my manager" says the same as "my manager is Priya"."""
    match = said.match(_HOLDS_POST)
    if not match or said.first_person or said.additive or not said.subject_text.istitle():
        return None
    if not stems(re.split(" (?:of|for) ", match["post"])[0].split()[-1]) & _SINGULAR:
        return None
    return _valued(said.naming(match["post"]), said.subject_text, sure=True)


def _equation(said: Statement) -> Claim | None:
    match = said.match(_IS)
    if not match or said.first_person or said.additive:
        return None
    thing, value = said.subject, match["value"]
    noun = stems(re.split(" (?:of|for) ", said.subject_text)[0].split()[-1])
    singular = bool((noun & _SINGULAR and not thing & _READINGS) or thing & _ALSO_SINGULAR)
    named = re.fullmatch(r"(?P<place>(?:in|at|on) )?(?:the )?[A-Z]\S*(?: [A-Z0-9]\S*)*", value)
    if named and named["place"] and not _is_exact(value):
        return _valued(thing | stems("place"), value, said.changed, not match["negated"])
    # "My manager is Priya" gives a value. "My manager is kind" does not.
    chosen = (
        (thing & _ALSO_SINGULAR or noun & _WORDED)
        and len(value.split()) <= 2
        and not _DESCRIBES.search(value)
    )
    assigned = bool(match["set"]) and " " not in value
    singular |= assigned
    if not (_is_exact(value) or named or chosen or assigned):
        return None
    specific = len(thing) > 1 and _is_exact(value) and not (noun or thing) & _READINGS
    specific &= not (noun == stems("number") and thing & _READINGS)
    return _valued(thing, value, said.changed or singular or specific, not match["negated"])


def _is_exact(value: str) -> bool:
    """A number, a time or an address, rather than a description that happens to hold one."""
    value = re.sub(r"^(?:(?:on|at|in|about|around|room|version) )+", "", value, flags=re.I)
    return bool(WHEN.match(value) or re.match(r"\W?v?\d|\S+\d$|\S+[@/]\S|\w+[.-]\w+[.-]\w", value))


def _valued(thing: Words, text: str, sure: bool, holds: bool = True) -> Claim:
    """The topic holds what two values must share to be rivals: the unit and any qualifier."""
    if WHEN.search(text) and not re.match(r"\W?\d[\d.,]*(?: (?!of |[ap]m)|$)", text):
        months = {month.lower()[:3] for month in re.findall(rf"\b{MONTH}\b", text, re.I)}
        value = stems(re.sub(rf"\b{MONTH}\b", "", text, flags=re.I)) | months
        return Claim(thing, VALUE, Phrase(frozenset({"when"})), value, holds, sure)
    main, *qualifiers = _QUALIFIER.split(WHEN.sub("", re.split(" instead of | from ", text)[0]))
    if span := _DURATION.match(main.strip()):
        main = f"{int(span[1]) * _SECONDS[span[2][0].lower()]} seconds"
    words = stems(main)
    numbers = frozenset(word for word in words if word[:1].isdigit())
    # In "12 Oak Street" the words are part of the value. In "12 seconds" they are its unit.
    is_quantity = numbers and not re.search(r"[A-Z][a-z]", main)
    unit = words - numbers - {"per"} if is_quantity else frozenset()
    topic = Phrase(unit, stems(" ".join(qualifiers)))
    return Claim(thing, VALUE, topic, numbers if is_quantity else words, holds, sure)
