import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from app.cli.importing import local
from tests.cli.conversation import SHOP, Conversation
from tests.cli.test_transfer import api  # noqa: F401
from tests.harness import contents
from tests.imports.readers.samples import zipped

# ruff: noqa: F811


def test_watching_a_folder_follows_edits_and_deletions(reverie, api, tmp_path, monkeypatch):
    vault = tmp_path / "vault"
    vault.mkdir()
    for name in ("Tom", "Ida", ".hidden"):
        (vault / f"{name}.md").write_text("Rows")
    os.utime(vault / "Ida.md", (0, 1_700_000_000))
    (vault / "shared").symlink_to(tmp_path)
    steps = [lambda: (vault / "Tom.md").write_text("Sails now"), (vault / "Ida.md").unlink]
    steps.append(lambda: (vault / "backup.zip").write_bytes(zipped({"Tom.md": "Rows"})))
    next_change, times = local.next_change, []

    def after_a_step(path, before):
        times.append(api.memories()[-1]["occurred_at"])
        if not steps:
            raise KeyboardInterrupt
        steps.pop(0)()
        return next_change(path, before)

    monkeypatch.setattr(local, "WATCH_SECONDS", 0)
    monkeypatch.setattr(local, "next_change", after_a_step)
    result = reverie("import", vault, "--watch", "--prune")
    assert (
        "dated by their file's time: 2" in result.out
        and "hidden files and folders: 1" in result.err
    )
    assert "links and special files: 1" in result.err
    assert "Imported 1 (notes); 0 already there" in result.out
    assert times[0] == "2023-11-14T22:13:20Z"
    assert contents(api.memories(current_only=True)) == ["Tom\nSails now"]


def test_an_address_is_downloaded_by_the_command(reverie, api, tmp_path):
    (tmp_path / "tides.html").write_text("<title>Tides</title><h2>March</h2><p>High at noon.</p>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{site.server_port}/tides.html"
        assert reverie("import", f"http://ida:hush@{address}#top").code == 0
        assert "404" in reverie("import", f"http://{address}x").err
        site.shutdown()
    (memory,) = api.memories()
    assert memory["content"] == "Tides > March\nHigh at noon."
    assert memory["metadata"]["file"] == f"http://{address}"


def test_past_sessions_double_nothing_that_the_hooks_saved(reverie, api, project, home, tmp_path):
    folder, private = home / ".claude/projects/-shop", tmp_path / "private"
    folder.mkdir(parents=True)
    private.mkdir()
    (private / ".reverie-off").touch()
    past, hooked, secret = (Conversation(reverie, project, folder) for _ in range(3))
    past.say("user", "We deploy on Thursdays", cwd=str(project))
    secret.say("user", "My diary", cwd=str(private))
    hooked.say("user", "Use pytest", cwd=str(project))
    hooked.send("Stop")
    hooked.transcript.rename(folder / "resumed.jsonl")
    result = reverie("import", "--claude-code")
    assert (
        "Imported 1 (claude-code); 1 already there" in result.out and "opted out: 1" in result.err
    )
    assert [(m["content"], m["namespace"], m["session"]) for m in api.memories()] == [
        ("We deploy on Thursdays", SHOP, past.id),
        ("Use pytest", SHOP, hooked.id),
    ]


def test_past_sessions_leave_out_what_was_erased_or_said_in_private(reverie, api, project, home):
    folder = home / ".claude/projects/-shop"
    folder.mkdir(parents=True)
    chat, fork = Conversation(reverie, project, folder), Conversation(reverie, project, folder)
    chat.say("user", "Before the hooks", cwd=str(project))
    chat.send("SessionStart")
    chat.say("user", "A slip")
    chat.send("Stop")
    api.ok("DELETE", f"/memories/{api.memories()[0]['id']}")
    (project / ".reverie-off").touch()
    chat.say("user", "Off the record")
    chat.send("Stop")
    (project / ".reverie-off").unlink()
    chat.say("user", "Never sent")
    fork.transcript.write_bytes(chat.transcript.read_bytes())
    os.utime(fork.transcript, (1, 1))

    result = reverie("import", "--claude-code")
    assert contents(api.memories()) == ["Never sent", "Before the hooks"]
    assert "had opted out" in result.err and "--include-erased" in result.out
    reverie("import", "--claude-code", "--include-erased")
    assert sorted(contents(api.memories())) == ["A slip", "Before the hooks", "Never sent"]
