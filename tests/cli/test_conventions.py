"""What the hooks hand a prompt in a project with a history."""

import pytest

from app.cli.hooks.conventions import find_reversals, only_asks
from tests.cli.conversation import SHOP

PAGING = "List endpoints should be paginated with offset and limit"
CENTS = "Also, money is always stored as integer cents"
COMMITS = "commit messages must start with the ticket number"
CURSORS = "ok, scrap the offset thing. Cursor pagination for all lists"


def history(*said):
    return [
        {"speaker": speaker, "content": text, "session": f"s{n}", "namespace": SHOP}
        | {"occurred_at": f"2026-03-01T09:{n:02}:00Z"}
        for n, (speaker, text) in enumerate(said)
    ]


def test_a_routine_prompt_gets_its_rule_and_no_echo(signed_in, chat):
    routine = [
        *[("user", "commit this"), ("assistant", "Committed as 4f2a91c.")],
        *[("user", "run the tests"), ("assistant", "Let me run the tests."), ("user", "yes")],
    ]
    signed_in.batch(history(("user", COMMITS), *routine * 9))
    assert chat.send("UserPromptSubmit", prompt="yes") == ""
    assert "run the tests" not in chat.send("UserPromptSubmit", prompt="run the tests")
    added = chat.send("UserPromptSubmit", prompt="commit this")
    assert COMMITS in added and added.count("\n- ") == 1


def test_the_cause_at_the_end_of_a_long_reply_is_shown(signed_in, chat):
    cause = "The root cause was a stale lock file."
    steps = " ".join(f"Step {n} of the audit showed nothing odd." for n in range(60))
    signed_in.batch(history(("assistant", f"{steps} {cause}")))
    added = chat.send("UserPromptSubmit", prompt="what was the root cause?")
    assert cause in added and "Step 1 " not in added


def test_a_convention_that_was_taken_back_gives_way(service, signed_in, chat):
    signed_in.batch(
        history(
            ("user", f"{PAGING}. {CENTS}"),
            ("assistant", "`GET /orders` is paginated with offset and limit."),
            ("assistant", "Added an endpoint that lists invoices."),
            ("user", CURSORS),
        )
    )
    task = chat.send("UserPromptSubmit", prompt="add a paginated endpoint that lists invoices")
    assert CURSORS in task and CENTS in task
    assert "offset and limit" not in task and "Added" not in task
    assert "Added" in chat.send("UserPromptSubmit", prompt="did you add the invoices endpoint?")
    service.run_jobs()
    start = chat.send("SessionStart")
    assert "ursor pagination" in start and "offset and limit" not in start


def test_a_conversation_starts_with_the_conventions_and_not_the_tasks(service, signed_in, chat):
    tasks = ["write tests for invoices", "getting a 500 when I delete a refund"]
    said = [COMMITS, *tasks, f"Fix the footer. {CENTS}", "I'm allergic to peanuts"]
    signed_in.batch(history(*(("user", text) for text in said)))
    signed_in.store("Never use tabs", speaker="user", namespace="repos/example.com/acme/blog")
    service.run_jobs()
    start = chat.send("SessionStart")
    assert start.count(COMMITS) == start.count("integer cents") == 1 and "peanuts" in start
    assert not any(words in start for words in ("invoices", "500", "footer", "tabs"))


def test_an_old_convention_outlasts_many_tasks(signed_in, chat, monkeypatch):
    monkeypatch.setattr("app.cli.hooks.history.SURVEYED", 3)
    tasks = [("user", f"fix bug {n}") for n in range(5)]
    signed_in.batch(history(("user", CENTS), *tasks))
    assert CENTS in chat.send("SessionStart")


def test_the_newest_conventions_are_kept_when_not_all_fit(signed_in, chat):
    rules = [f"Never touch module {n}: {'it is generated code ' * 15}" for n in range(40)]
    signed_in.batch(history(*(("user", rule) for rule in rules)))
    start = chat.send("SessionStart")
    assert len(start) < 10_000 and "module 0:" not in start
    assert start.index("module 38:") < start.index("module 39:")


@pytest.mark.parametrize(
    ("text", "is_task"),
    [
        ("run the linter", True),
        ("the orders page is broken", True),
        ("why does each job run twice?", True),
        ("run the linter before committing", False),
        ("add a changelog entry for every PR", False),
        ("that's wrong, we keep money in cents", False),
        ("handlers return errors with a stable code", False),
    ],
)
def test_a_task_is_told_from_a_convention(text, is_task):
    assert only_asks(text) == is_task


@pytest.mark.parametrize(
    ("later", "named"),
    [
        ("I'm sick of how slow Poetry is. We're switching to uv", "poetry"),
        ("Change of plan: no Celery, we'll use cron", "celery"),
        ("I don't want Poetry any more", "poetry"),
        ("From now on use uv instead of poetry", "poetry"),
        ("The team hates Celery, so cron it is", "celery"),
        ("I hate it when the packages take so long", None),
        ("Don't forget Poetry needs a lock file", None),
        ("The Celery worker doesn't start anymore", None),
        ("The Celery worker is out of memory", None),
        ("Should we stop using Celery?", None),
        ("The linter is slow. We're switching to ruff", None),
    ],
)
def test_only_a_named_convention_is_taken_back(later, named):
    said = ["We use Poetry for packages", "Anything slow belongs in a Celery task", later]
    turns = [
        turn | {"id": n, "type": "episodic"}
        for n, turn in enumerate(history(*(("user", text) for text in said)))
    ]
    retired = [reversal.retired for reversal in find_reversals(turns, set())]
    assert retired == ([{named}] if named else [])
