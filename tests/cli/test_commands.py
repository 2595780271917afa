import json
import socket

import httpx
import pytest


@pytest.fixture
def account(reverie, url):
    return reverie("register", "ida", "--url", url, "--json").json


def contents(result):
    return sorted(memory["content"] for memory in result.json["memories"])


def test_register_saves_a_working_key_and_says_what_next(reverie, url, config_file):
    result = reverie("register", "--name", "ida", "--email", "ida@example.com", "--url", url)
    key = json.loads(config_file.read_text())["api_key"]
    command = f'claude mcp add --transport http reverie {url}/mcp --header "Authorization: Bearer '
    assert f'{command}{key}"' in result.out
    assert config_file.stat().st_mode & 0o777 == 0o600
    stats = httpx.get(f"{url}/v1/stats", headers={"Authorization": f"Bearer {key}"})
    assert stats.json()["total"] == 0


def test_register_never_loses_the_saved_key(reverie, account, config_file):
    refused = reverie("register")
    assert (refused.code, refused.out) == (1, "")
    assert "--force" in refused.err
    assert json.loads(config_file.read_text())["api_key"] == account["api_key"]

    assert reverie("register", "--force", "--json").json["api_key"] != account["api_key"]
    [backup] = config_file.parent.glob("*.bak")
    assert json.loads(backup.read_text())["api_key"] == account["api_key"]


def test_register_shows_a_key_that_it_cannot_save(reverie, url, config_file):
    config_file.parent.rmdir()
    config_file.parent.symlink_to(config_file.parent.with_name("unmounted"))
    result = reverie("register", "--url", url)
    assert result.code == 1
    assert "clk_" in result.out
    assert "Cannot write" in result.err


def test_register_warns_that_the_environment_hides_the_new_key(reverie, url, monkeypatch):
    monkeypatch.setenv("CORTEX_API_KEY", "clk_other")
    assert "CORTEX_API_KEY is set" in reverie("register", "--url", url).err


def test_remember_recall_and_status(reverie, account):
    assert reverie("recall", "anything").out == "Nothing found.\n"
    assert reverie("remember", "Ida is allergic to peanuts").out == "Remembered as #1.\n"
    assert reverie("remember", "Ida is allergic to peanuts").out == "Already remembered as #1.\n"
    reverie("remember", "The", "boiler", "was", "serviced", "--namespace", "home")

    found = reverie("recall", "what is Ida allergic to?", "-n", 1).out
    assert found.startswith("#1  ")
    assert found.endswith("\n  Ida is allergic to peanuts\n")
    assert contents(reverie("recall", "--json")) == [
        "Ida is allergic to peanuts",
        "The boiler was serviced",
    ]
    status = reverie("status", "--json").json
    assert (status["url"], status["stats"]["total"]) == (account["url"], 2)
    assert "Memories    2\n" in reverie("status").out
    assert "home 1" in reverie("status").out


def test_every_option_of_remember_is_stored(reverie, account):
    fields = {
        "type": "semantic",
        "summary": "Tea",
        "importance": 0.25,
        "namespace": "home/kitchen",
        "related_user": "ida",
        "source": "chat",
        "source_id": "7",
        "speaker": "user",
        "session": "s1",
        "occurred_at": "2024-03-01T09:00:00Z",
        "tier": "L2",
    }
    options = [f"--{name.replace('_', '-')}={value}" for name, value in fields.items()]
    options += ["--tag=a", "--tag=b", '--metadata={"cups": 2}']
    stored = reverie("remember", "Green tea", *options, "--json").json
    assert {name: stored[name] for name in fields} == fields
    assert (stored["tags"], stored["metadata"]) == (["a", "b"], {"cups": 2})


@pytest.mark.parametrize(
    ("stored_with", "asked_with"),
    [
        *[
            (option, option)
            for option in [
                "--type=semantic",
                "--tag=drink",
                "--namespace=home",
                "--user=ida",
                "--source=chat",
                "--speaker=ida",
                "--session=s1",
                "--tier=L2",
            ]
        ],
        ("--namespace=home", "--namespace=home/kitchen --scope=inherited"),
        ("--occurred-at=2024-01-01", "--since=2023-01-01"),
        ("--occurred-at=2020-01-01", "--until=2021-01-01"),
        ("--importance=0.9", "--min-importance=0.8"),
    ],
)
def test_each_filter_narrows_recall(reverie, account, stored_with, asked_with):
    other = ["--occurred-at=2022-01-01", "--importance=0.1", "--namespace=work"]
    assert reverie("remember", "Black tea", *other).code == 0
    assert reverie("remember", "Green tea", stored_with).code == 0
    assert contents(reverie("recall", "tea", *asked_with.split(), "--json")) == ["Green tea"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_remember_reads_standard_input(reverie, account, encoding):
    piped = "Café 杭州\n  second line\r\n".encode(encoding)
    stored = reverie("remember", "-", "--json", stdin=piped).json
    assert stored["content"] == "Café 杭州\n  second line"


def test_stored_text_is_printed_as_text(reverie, account):
    text = "[bold]note[/] :smile: \x1b[2J\x9b31m\rover \u202eturned"
    reverie("remember", text, "--tag", "\x1b[31m")
    shown = reverie("recall", "note").out
    assert r"[bold]note[/] :smile: \x1b[2J\x9b31m\rover \u202eturned" in shown
    assert shown.replace("\n", "").isprintable()
    assert contents(reverie("recall", "note", "--json")) == [text]


@pytest.mark.parametrize(
    ("arguments", "stdin", "named"),
    [
        (["remember", "tea", "--type", "other"], b"", "type"),
        (["remember", "tea", "--importance", "nan"], b"", "importance"),
        (["remember", "tea", "--metadata", "{cups"], b"", "--metadata"),
        (["remember", "tea", "--user", ""], b"", "related_user"),
        (["remember", "-"], b"\n", "content"),
        (["remember", "-"], b"caf\xe9", "UTF-8"),
        (["recall", "tea", "--since", "whenever"], b"", "since"),
        (["recall", "tea", "--user", ""], b"", "related_user"),
    ],
)
def test_bad_input_is_named_and_stores_nothing(reverie, account, arguments, stdin, named):
    result = reverie(*arguments, "--json", stdin=stdin)
    assert (result.code, result.out) == (1, "")
    assert named in result.err
    assert reverie("status", "--json").json["stats"]["total"] == 0


def test_without_a_key(reverie, url):
    assert "reverie register" in reverie("recall", "tea", "--url", url).err
    assert reverie("status", "--url", url, "--json").json["stats"] is None


def test_a_wrong_key_gets_the_servers_explanation(reverie, url, monkeypatch):
    monkeypatch.setenv("REVERIE_API_KEY", "clk_wrong")
    refusal = httpx.get(f"{url}/v1/stats", headers={"Authorization": "Bearer clk_wrong"})
    assert reverie("status", "--url", url).err == f"Error: {refusal.json()['detail']}\n"


def test_the_saved_key_is_not_sent_to_another_address(reverie, account, url):
    result = reverie("recall", "tea", "--url", url.replace("127.0.0.1", "localhost"))
    assert result.code == 1
    assert f"The saved key is for {url}" in result.err


def test_a_server_that_is_down_says_how_to_start_one(reverie, config_file):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        result = reverie("register", "--url", f"http://127.0.0.1:{reserved.getsockname()[1]}")
    assert result.code == 1
    assert "reverie serve" in result.err
    assert not config_file.exists()


def test_remembering_again_says_what_was_added(reverie, signed_in):
    reverie("remember", "Never deploy on Fridays")
    again = reverie("remember", "Never deploy on Fridays", "-t", "ops", "--importance", "0.95")
    assert again.out == "Already remembered as #1. Updated its importance, tags.\n"
    assert "Nothing" in reverie("recall", "weekend releases", "--min-relevance", "0.99").out
