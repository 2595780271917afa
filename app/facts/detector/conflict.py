"""Decides what a later memory does to an earlier one."""

from collections.abc import Iterator
from enum import IntEnum

from app.facts.detector.claims import ANY, EVENT, TASK, Claim
from app.facts.detector.people import LASTING_SLOTS, REGIONS
from app.facts.detector.reading import Reading
from app.facts.detector.words import Phrase, Words, stems

# Leaving a town or selling a car does not end a liking for it.
_OUTLASTS_LEAVING = ("like", TASK, EVENT, "goal")
# What "finished the report" can stand for. It does not say that the report was sent.
_FINISHED_BY = {*stems("finish complete write draft make build prepare read review work"), "do"}


class Verdict(IntEnum):
    COMPATIBLE = 0
    DOUBTFUL = 1
    REPLACES = 2


def judge(earlier: Reading, later: Reading) -> Verdict:
    """A memory is replaced only when all that it says has ended. Part of it is a doubt."""
    main = _main_claims(earlier)
    verdicts = {claim: _fate(claim, later) for claim in main}
    ended = [claim for claim, verdict in verdicts.items() if verdict is Verdict.REPLACES]
    if not ended:
        return max(verdicts.values(), default=Verdict.COMPATIBLE)
    standing = [c for c in main if not any(_restates(c, gone) for gone in ended)]
    return Verdict.DOUBTFUL if standing or earlier.says_more else Verdict.REPLACES


def topics(claim: Claim) -> Iterator[tuple[str, str]]:
    """Labels to file a claim under, each with the label under which its rivals are filed."""
    subject = " ".join(sorted(claim.subject))[:100]
    if claim.value and claim.holds and claim.relation != EVENT:
        yield (f"{subject}={claim.relation}",) * 2
    own, other = ("+", "-") if claim.holds else ("-", "+")
    for word in sorted(claim.topic.head if claim.relation == EVENT else _named(claim))[:6]:
        yield f"{subject}{own}{word[:40]}", f"{subject}{other}{word[:40]}"
        if claim.relation == EVENT and claim.holds:
            yield (f"{subject}@{word[:40]}",) * 2


def is_lasting(claim: Claim) -> bool:
    """Whether it says who someone is or what they like."""
    return claim.relation in LASTING_SLOTS or claim.relation in ("like", "goal", "allerg")


def _main_claims(reading: Reading) -> list[Claim]:
    """In "I used to like tea, but now I like coffee", the tea is only background."""
    stated = {claim.relation for claim in reading.claims if not claim.background}
    return [
        claim
        for claim in reading.claims
        if not (
            claim.background and (claim.relation in stated or (stated and claim.relation == ANY))
        )
    ]


def _fate(old: Claim, later: Reading) -> Verdict:
    rivals = [new for new in later.claims if new.subject == old.subject]
    if any(_repeats(old, new) for new in rivals):
        return Verdict.COMPATIBLE
    return max((_effect(old, new) for new in rivals), default=Verdict.COMPATIBLE)


def _effect(old: Claim, new: Claim) -> Verdict:
    if old.relation == new.relation and old.value and new.value and old.holds and new.holds:
        return _rival_values(old, new)
    return Verdict.REPLACES if _reverses(old, new) else Verdict.COMPATIBLE


def _reverses(old: Claim, new: Claim) -> bool:
    if old.holds == new.holds:
        return False
    if new.relation == ANY:
        left = new.topic.head == _named(old) and not new.topic.rest
        return left and old.relation not in _OUTLASTS_LEAVING
    if old.relation != new.relation:
        # "Uses Jira for tickets" is ended by "no longer uses Jira".
        return (old.relation, new.relation) == ("tool", "use") and new.topic == Phrase(old.value)
    if old.relation == TASK:
        verbs = {old.verb, *old.topic.words}
        done = new.verb in verbs if new.verb else old.verb in _FINISHED_BY
        return old.holds and done and _same_errand(old, new)
    if old.relation == EVENT:
        return old.holds and _same_errand(old, new)
    if new.holds and new.background and old.topic.head == new.topic.head:
        return True  # "used to dislike it" ends the dislike, however that was put
    affirmed, denied = (old, new) if old.holds else (new, old)
    return old.value == new.value and _covers(denied.topic, affirmed.topic)


def _covers(denied: Phrase, affirmed: Phrase) -> bool:
    """ "No coffee" ends "coffee at breakfast", but "no coffee at night" does not end "coffee"."""
    same_medium = len({denied.medium, affirmed.medium} - {None}) < 2
    return denied.head == affirmed.head and denied.rest <= affirmed.rest and same_medium


def _same_errand(old: Claim, new: Claim) -> bool:
    """The same words in any order, where one side may leave out a detail."""
    first, second = old.topic.words | {old.verb}, new.topic.words | {new.verb}
    # "The final design files" may come back as "the design files".
    spare = 1 if len(old.topic.head & new.topic.head) >= 2 else 0
    heads_agree = len(old.topic.head - second) + len(new.topic.head - first) <= spare
    return heads_agree and (old.topic.rest <= second or new.topic.rest <= first)


def _rival_values(old: Claim, new: Claim) -> Verdict:
    if old.relation == EVENT:
        moved = new.sure and old.value != new.value and _same_errand(old, new)
        return Verdict.REPLACES if moved else Verdict.COMPATIBLE
    comparable = _nested(old.topic.head, new.topic.head) and old.topic.rest == new.topic.rest
    # "Senior engineer" replaces "engineer", but "Norco Labs" may be just "Norco".
    same = old.value == new.value if old.relation == "role" else _nested(old.value, new.value)
    if not comparable or same:
        return Verdict.COMPATIBLE
    if old.relation == "home" and (old.value <= REGIONS) != (new.value <= REGIONS):
        return Verdict.DOUBTFUL
    if new.sure:
        return Verdict.REPLACES
    # Two tools, roles or readings are usual enough not to be worth a doubt.
    return (
        Verdict.DOUBTFUL if old.relation in ("home", "employer", "choice") else Verdict.COMPATIBLE
    )


def _repeats(old: Claim, new: Claim) -> bool:
    fields = ("relation", "topic", "value", "holds", "verb")
    return all(getattr(old, field) == getattr(new, field) for field in fields)


def _restates(claim: Claim, ended: Claim) -> bool:
    """One clause can be read in several ways, which end together. But a job outlasts a role."""
    if claim.clause == ended.clause and claim.relation != ended.relation:
        return claim.relation != "employer"
    return claim.subject == ended.subject and _repeats(claim, ended)


def _named(claim: Claim) -> Words:
    return claim.value or claim.topic.head


def _nested(one: Words, other: Words) -> bool:
    return one <= other or other <= one
