import pytest


@pytest.mark.parametrize("command", [["profile"], ["facts", "list"]], ids=" ".join)
def test_it_says_when_memories_have_yet_to_be_read(reverie, service, signed_in, command):
    signed_in.store("I live in Leeds")
    early = reverie(*command)
    assert "Leeds" not in early.out and "have yet to be read" in early.err
    service.run_jobs()
    later = reverie(*command)
    assert "I live in Leeds" in later.out and later.err == ""
