import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.text.tokens import estimate_tokens
from app.recall.passages import PASSAGE_CHARS, best_passage

CAUSE = "The root cause was a stale lock file that the nightly job left in /var/run."
PET = "Our labrador Biscuit needs his tablets twice daily, and the vet sees him in spring."


def filler(count, start=0):
    return " ".join(f"Step {n} of the audit showed nothing odd." for n in range(start, count))


@pytest.mark.parametrize("sentences", [17, 90])
def test_the_end_of_a_long_reply_is_shown_when_that_is_what_matched(api, sentences):
    text = f"{filler(sentences)} {CAUSE}"
    api.store(text, speaker="assistant", session="s")
    (hit,) = api.recall("what was the root cause?")
    assert hit["passage"].endswith(CAUSE) and len(hit["passage"]) <= PASSAGE_CHARS
    assert text[hit["passage_start"] :] == hit["passage"] and hit["content"] == text
    for budget in (2000, 130):
        block = api.ok("POST", "/context", json={"query": "root cause", "token_budget": budget})
        assert CAUSE in block["context"] and estimate_tokens(block["context"]) <= min(budget, 260)


def test_a_passage_is_found_by_meaning_alone(api):
    api.store(f"{filler(44)}\n{PET} {PET} {PET}\n{filler(90, 50)}")
    (hit,) = api.recall("dog medicine")
    assert PET in hit["passage"] and hit["passage_start"] > 0


def test_a_short_memory_is_its_own_passage_with_or_without_a_query(api):
    api.store(PET)
    for query in ("Biscuit", None):
        (hit,) = api.recall(query)
        assert (hit["passage"], hit["passage_start"]) == (PET, 0)


@pytest.mark.parametrize(
    ("around", "wanted", "query"),
    [
        ("今天天气很好，我们去公园散步。" * 80, "数据库的密码在保险箱里。", "保险箱"),
        ("Il ne se passe rien ici. " * 80, "Le café est à l'étage.", "cafe etage"),
        ("The catalogue concatenates names. " * 50, "We deployed on Tuesday.", "the deployment"),
        ("word " * 400, "needle", "needles"),
    ],
)
def test_words_are_found_in_any_script_and_form(around, wanted, query):
    text = f"{around}{wanted} {around}"
    assert wanted in text[slice(*best_passage(text, query))]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["a", " ", "\n", ". ", "key", "é", "。", " " * 90, "x" * 300])))
def test_any_text_gives_a_passage_within_the_limit(pieces):
    text = "".join(pieces) * 5
    start, end = best_passage(text, "key", 250, near=(len(text) // 2, len(text)))
    assert 0 <= start <= end <= min(len(text), start + 250)
    assert bool(text[start:end].strip()) == bool(text.strip())
