import time

import pytest


@pytest.fixture(params=["America/Los_Angeles", "PST8"])
def in_los_angeles(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def test_commands_and_hooks_use_this_machines_days(reverie, signed_in, chat, in_los_angeles):
    signed_in.store("Ida likes ramen", occurred_at="2026-02-09T19:00-08:00", type="semantic")
    assert "#1  2026-02-09" in reverie("list", "--until", "2026-02-09").out
    assert "Nothing" in reverie("recall", "ramen", "--until", "2026-02-09", "--timezone", "UTC").out
    assert "[2026-02-09] Ida" in chat.send("SessionStart")
    assert "2026-02-09] Ida" in chat.send("UserPromptSubmit", prompt="Does Ida like ramen?")


def test_recall_shows_dates_in_the_zone_that_it_was_given(reverie, signed_in, in_los_angeles):
    signed_in.store("Ida likes ramen", occurred_at="2026-02-09T19:00-08:00")
    assert "#1  2026-02-09" in reverie("recall", "ramen").out
    for zone in ("Asia/Tokyo", "+09:00"):
        assert "#1  2026-02-10" in reverie("recall", "ramen", "--timezone", zone).out
