from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.facts.detector.conflict import Verdict, judge, topics
from app.facts.detector.reading import read
from benchmarks.updates import read_pairs

CASES = read_pairs(Path(__file__).with_name("cases.txt"))
# By their later text. Telling these apart takes knowledge of the world, or rules not written yet.
KNOWN_MISTAKES = {
    "I live in New York.",
    "I work at Norco.",
}
WORDS = sorted({word for case in CASES for word in case["later"].split()})


def replaces(earlier, later):
    old, new = read(earlier, "user", 2026), read(later, "user", 2026)
    filed = {own for claim in old.claims for own, _ in topics(claim)}
    sought = {rival for claim in new.claims for _, rival in topics(claim)}
    return bool(filed & sought) and judge(old, new) is Verdict.REPLACES


def outcomes(label):
    cases = [case for case in CASES if case["label"] == label]
    return [(case["later"], replaces(case["earlier"], case["later"])) for case in cases]


def test_compatible_facts_both_stay():
    assert {later for later, replaced in outcomes("compatible") if replaced} == KNOWN_MISTAKES


def test_changed_facts_are_noticed():
    missed = [later for later, replaced in outcomes("replaces") if not replaced]
    assert len(missed) <= 7, missed


@pytest.mark.parametrize("padding", ["```\ncode\n```", "And so on. " * 200])
def test_code_and_long_text_are_not_read(padding):
    assert not replaces("I live in Oslo.", f"I moved to Rome. {padding}")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=10).map(" ".join))
def test_any_text_is_read_and_never_replaces_itself(text):
    for opening in ("", "I ", "The port is ", "I need to "):
        assert not replaces(opening + text, opening + text)
