"""Reads a whole memory: the claims that it makes, and whether it says anything besides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from app.facts.detector import people, plans, stances, values
from app.facts.detector.claims import Claim, Rule, Statement, pattern
from app.facts.detector.clauses import Clause, clauses
from app.facts.detector.words import stems

LONGEST_READ_CHARS = 2000
LONGEST_CLAUSE_CHARS = 300
LONGEST_SUBJECT_WORDS = 7
MOST_CLAIMS = 12

# A clause is read by the first group that finds anything in it.
_RULES: tuple[tuple[Rule, ...], ...] = (
    (plans.goals,),
    (plans.open_tasks, plans.closed_tasks),
    (
        people.slots,
        values.settings,
        values.tools,
        values.counts,
        values.arrangements,
        plans.appointments,
    ),
    (stances.tastes, stances.preferences, stances.habits),
    (stances.states,),
)
# These add to any reading: "moved from Oslo to Rome" ends one thing and begins another.
_ALSO: tuple[Rule, ...] = (stances.switches, plans.deeds)

# A subject never holds one of these, so the search for its end stops here.
_NOT_IN_SUBJECT = pattern(
    r"(?:am|is|are|was|were|be|ha[sd]|have|do|does|did|not|never|will|would|can|could|may|might"
    r"|should|must|to|that|this|these|those|it|there|here|you|your|what|who|how|they|their|its"
    r"|his|her|me|almost|nearly|probably|rarely|used|speaking|some|all|no|any|\w+ed)$"
)
# Each mention of these may be of someone or something else.
_ANYONE = pattern(
    r"(?:an?|another|one|each|every\w*|some\w+|any\w+|nobody|people|many|most)\b|(?:my|our|the) "
    r"(?:\w+ )?(?:friend|colleague|co-?worker|neighbou?r|cousin|client|customer|student|patient"
    r"|guy|man|woman|person|candidate)$"
)
_NO_SUBJECT = pattern(
    r"(?:am|is|has|have|does|do|not|needs?|used|finished|completed|moved|switched|upgraded|stopped"
    r"|started|joined|(?:live|work|like|dislike|love|hate|prefer|use|drive|enjoy|own|cost|run)s"
    r"|\w{3,}ed(?= (?:the|my|our|an?) )) "
)
_COMMENT = pattern(
    r"(?:I|we) (?:(?:am|have|was|do|can|had|not|been|would) )*(?:think|guess|find|found|feel|mean"
    r"|know|agree|see|reali[sz]|remember|notic|admit|to say|to admit|must say|want|hope|hoping|lik"
    r"|lov|enjoy|prefer|appreciat|dislik|hat|excited|glad|happy|so |trying|changed my mind|come"
    r"|grown|used to|a fan|started to|need to (?:know|\w+ for$)|crav|fell in love"
    r"|updated my .*preference|tend|drawn|looking forward|sure|curious|motivated|setting"
    r"|gone off|believe)"
    r"|(?:my|our) (?:\w+ )?(?:tastes?|preferences?)\b"
)
_POINTS_BACK = pattern(
    r"(?:I|we) .*\b(?:it|its|them|their|him|his|her|this|that|those)\b(?! \w+day)"
)
_IN_GENERAL = pattern(r"(?:\w+ ){1,5}(?:something|things|trying|\w+s that|music that)\b")
_DETAIL = pattern(r"(?:love|like|enjoy|appreciate|am drawn to|prefer) the (?-i:[a-z])")
_NEWS = re.compile(
    r"(?i:I|we|my|our) |(?!(?i:it|its|that|this|there|speaking|thanks|what|how|the|he|she|his|her"
    r"|they|their|all|one|some|every\w*)\b)"
    r"[A-Z][\w']+ (?:\w+ed|is|was|not|has|had|got|went|will|\w+s) \w|(?i:the) .*(?:\d| [A-Z][a-z])"
)


@dataclass(frozen=True)
class Reading:
    claims: tuple[Claim, ...] = ()
    says_more: bool = False  # it reports something that no claim stands for


def read(text: str, speaker: str | None, year: int) -> Reading:
    if len(text) > LONGEST_READ_CHARS or "```" in text:
        return Reading()
    claims: list[Claim] = []
    says_more, subject = False, "I"
    asserted = list(clauses(text, year))
    for number, clause in enumerate(asserted):
        rules: list[Rule] = [_claims]
        if len(asserted) == 1 or _is_news(clause):
            rules.append(stances.other_habits)
        said, found = _first_reading(rules, _statements(clause, speaker, subject))
        if said or len(clause.text.split()) > 2:  # not a mere "Update:"
            subject = _carried_subject(said, found)
        if said and _explains_a_taste(said, found, claims):
            continue
        claims += [replace(claim, clause=number) for claim in found]
        says_more |= not found and _is_news(clause)
    return Reading(tuple(dict.fromkeys(claims))[:MOST_CLAIMS], says_more)


def _statements(clause: Clause, speaker: str | None, last: str) -> list[Statement]:
    ways = (
        Statement((speaker or "").lower(), *split, clause.changed, clause.additive)
        for split in _splits(clause.text[:LONGEST_CLAUSE_CHARS], last)
    )
    return [said for said in ways if _is_definite(said) and said.subject]


def _first_reading(
    rules: list[Rule], statements: list[Statement]
) -> tuple[Statement | None, list[Claim]]:
    for rule, said in product(rules, statements):
        if found := list(rule(said)):
            return said, found
    return None, []


def _carried_subject(said: Statement | None, found: list[Claim]) -> str:
    """After "Ida met Rosa", or a clause that is not understood, "she" could be anyone."""
    if said and any(claim.value or claim.relation == "like" for claim in found):
        return said.subject_text
    return "someone"


def _is_definite(said: Statement) -> bool:
    return not _ANYONE.match(said.subject_text) or said.predicate.startswith("costs ")


def _claims(said: Statement) -> list[Claim]:
    groups = ([claim for rule in group for claim in rule(said)] for group in _RULES)
    main = next(filter(None, groups), [])
    extra = [claim for rule in _ALSO for claim in rule(said)]
    # The deed behind a change ("moved to Rome") is no second fact.
    found = [c for c in main + extra if c.subject and (c.value or c.topic.head)]
    return [claim for claim in found if claim.verb is None or claim in main or len(found) == 1]


def _splits(text: str, last: str) -> Iterator[tuple[str, str]]:
    """Where the subject might end. A clause without one carries on from the last."""
    first, _, rest = text.partition(" ")
    if first.lower() in ("i", "we"):
        yield first, rest
    elif first.lower() in ("he", "she"):
        if last.lower() not in ("i", "we"):
            yield last, rest
    elif _NO_SUBJECT.match(text):
        yield last, text
    elif not (first.islower() and first.endswith("ing") and len(first) > 7):
        words = text.split()
        for end in range(1, min(len(words), LONGEST_SUBJECT_WORDS + 1)):
            is_adjective = end > 1 and words[0].lower() in ("my", "the", "our") and "is" in words
            if _NOT_IN_SUBJECT.match(words[end - 1]) and not _is_name(words[end - 1], is_adjective):
                return
            if words[end - 1].lower() not in ("my", "our", "the") and words[end][0].islower():
                yield " ".join(words[:end]), " ".join(words[end:])


def _is_name(word: str, is_adjective: bool) -> bool:
    """ "Fred" and "my preferred editor" end like a past tense, and are not one."""
    return word.endswith("ed") and (is_adjective or (word[0].isupper() and len(word) < 6))


def _explains_a_taste(said: Statement, found: list[Claim], earlier: list[Claim]) -> bool:
    """After "I like Oslo", "I love the light" gives a reason rather than a second taste."""
    tastes = [claim for claim in earlier if claim.relation == "like"]
    if not tastes or not any(claim.relation == "like" for claim in found):
        return False
    if said.match(_IN_GENERAL):
        return True
    owners = stems(" ".join(re.findall(r"(?:(?<= of )[\w ]+|\w+(?='s ))", said.predicate)))
    return any(
        said.match(_DETAIL)
        or (not taste.holds and said.predicate.startswith("prefer "))
        or owners & taste.topic.head
        for taste in tastes
        if not taste.background
    )


def _is_news(clause: Clause) -> bool:
    text = clause.text
    is_comment = clause.is_reason or _COMMENT.match(text) or _POINTS_BACK.match(text)
    return bool(_NEWS.match(text)) and not is_comment and len(stems(text)) > 1
