import json
import subprocess
import sys
import tomllib

import pytest

OTHERS = {"theme": "sombre é", "mcpServers": {"files": {"command": "npx", "env": {"KEY": "k"}}}}


@pytest.fixture
def cursor(home):
    (home / ".cursor").mkdir()
    return home / ".cursor/mcp.json"


@pytest.mark.skipif(sys.platform != "linux", reason="names Claude Desktop's Linux folder")
def test_each_editor_on_the_machine_gets_an_entry_that_runs(reverie, home, cursor, tmp_path):
    desktop = tmp_path / "Claude/claude_desktop_config.json"
    desktop.parent.mkdir()
    (home / ".claude").mkdir()
    assert reverie("mcp-install").code == 0
    for file in (home / ".claude.json", desktop, cursor):
        entry = json.loads(file.read_text())["mcpServers"]["reverie"]
        assert entry["env"] == {"XDG_CONFIG_HOME": str(tmp_path)}
    shown = subprocess.check_output([entry["command"], *entry["args"], "--help"], env={})
    assert b"--tools" in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("newline", "indent"), [("\n", "    "), ("\r\n", "\t")])
def test_the_rest_of_the_file_and_its_form_are_kept(reverie, cursor, encoding, newline, indent):
    def saved(data):
        text = json.dumps(data, indent=indent, ensure_ascii=False) + "\n"
        return text.replace("\n", newline).encode(encoding)

    cursor.write_bytes(saved(OTHERS))
    cursor.chmod(0o640)
    for _ in range(2):
        assert reverie("mcp-install", "cursor").code == 0
    data = json.loads(cursor.read_bytes())
    assert cursor.read_bytes() == saved(data)
    del data["mcpServers"]["reverie"]
    assert data == OTHERS
    assert cursor.stat().st_mode & 0o777 == 0o640
    [backup] = set(cursor.parent.iterdir()) - {cursor}
    assert backup.read_bytes() == saved(OTHERS)


@pytest.mark.parametrize("text", ["", " \r\n", "\ufeff", '{"mcpServers": null, "cut": "\\ud83d"}'])
def test_a_link_stays_a_link_and_a_nearly_empty_file_is_filled(reverie, cursor, home, text):
    (home / "dotfile.json").write_text(text)
    cursor.symlink_to(home / "dotfile.json")
    assert reverie("mcp-install", "cursor").code == 0
    assert cursor.is_symlink()
    data = json.loads(cursor.read_bytes())
    assert list(data["mcpServers"]) == ["reverie"]
    assert data.get("cut") == ("\ud83d" if "cut" in text else None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n  // mine\n  "mcpServers": {}}', "line 2 has a comment"),
        (b'{"mcpServers": {},}', "line 1"),
        (b'{"a": 1, "a": 2}', "twice"),
        (b'{"a": 1e999}', "too large"),
        (b'{"mcpServers": []}', "not an object"),
        (b"[]", "JSON object"),
        (b'{"a": "\xe9"}', "UTF-8"),
    ],
)
def test_what_cannot_be_kept_is_refused_and_others_go_on(reverie, cursor, home, content, cause):
    cursor.write_bytes(content)
    result = reverie("mcp-install", "cursor", "claude-code")
    assert result.code == 1
    assert cause in result.err
    assert cursor.read_bytes() == content
    assert (home / ".claude.json").exists()


def test_options_added_to_our_entry_survive(reverie, cursor):
    old = {"command": "/gone/reverie", "args": ["mcp-serve", "--tools", "memex"], "env": {"A": "1"}}
    cursor.write_text(json.dumps({"mcpServers": {"reverie": old}}))
    reverie("mcp-install", "cursor")
    entry = json.loads(cursor.read_text())["mcpServers"]["reverie"]
    assert entry["command"] != old["command"]
    assert (entry["args"][-3:], entry["env"]["A"]) == (old["args"], "1")


def test_a_project_file_gets_no_key_no_path_and_no_backup_beside_it(reverie, signed_in, project):
    (project / ".mcp.json").write_text(json.dumps(OTHERS))
    assert reverie("mcp-install", "claude-code", "cursor", "--project").code == 0
    for name in (".mcp.json", ".cursor/mcp.json"):
        entry = json.loads((project / name).read_text())["mcpServers"]["reverie"]
        assert entry == {"command": "reverie", "args": ["mcp-serve"]}
    assert {path.name for path in project.iterdir()} == {".git", ".mcp.json", ".cursor"}
    assert "no project settings" in reverie("mcp-install", "claude-desktop", "--project").err


@pytest.mark.skipif(sys.platform == "darwin", reason="names another settings folder")
def test_claude_desktop_from_msix_is_given_the_file_that_it_reads(reverie, tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    usual = tmp_path / "Claude/claude_desktop_config.json"
    packaged = tmp_path / "Packages/Claude_abc/LocalCache/Roaming/Claude" / usual.name
    packaged.parent.mkdir(parents=True)
    assert reverie("mcp-install").code == 0 and "mcp-serve" in packaged.read_text()
    usual.parent.mkdir()
    usual.write_text("{}")
    assert reverie("mcp-install").code == 0 and usual.read_text() == "{}"
    # A new file in the package would hide the servers in the usual one.
    packaged.unlink()
    assert reverie("mcp-install").code == 0 and "mcp-serve" in usual.read_text()
    assert not packaged.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="names VS Code's Linux folder")
def test_codex_vs_code_and_gemini_each_get_their_own_form(reverie, home, tmp_path):
    theirs = '# mine\r\na = 1\r\n\r\n[mcp_servers.files] # kept\r\ncommand = "npx"\r\n[tui]\r\n'
    codex, code = home / ".codex/config.toml", tmp_path / "Code/User/mcp.json"
    for folder in (codex.parent, code.parent, home / ".gemini"):
        folder.mkdir(parents=True)
    codex.write_bytes(theirs.encode())
    assert reverie("mcp-install").code == 0
    assert reverie("mcp-install").out.count("already up to date") == 3
    lines = iter(codex.read_bytes().decode().split("\r\n"))
    assert all(line in lines for line in theirs.split("\r\n")[:-1])
    entry = tomllib.loads(codex.read_text())["mcp_servers"]["reverie"]
    assert entry["args"][-1] == "mcp-serve"
    assert json.loads(code.read_text()) == {"servers": {"reverie": entry | {"type": "stdio"}}}
    gemini = json.loads((home / ".gemini/settings.json").read_text())
    assert gemini == {"mcpServers": {"reverie": entry}}


@pytest.mark.parametrize(
    "text",
    [
        '[mcp_servers.reverie]\ncommand = "old"\nargs = ["mcp-serve", "-x"]\nenv.A = "1"\n',
        'mcp_servers = { reverie = { args = ["mcp-serve", "-x"], env = { A = "1" } } }\n',
        'mcp_servers.reverie.args = ["mcp-serve", "-x"]\nmcp_servers.reverie.env.A = "1"\n[tui]\n',
        '[mcp_servers.reverie]\nargs = ["mcp-serve", "-x"]\n[b]\n[mcp_servers.reverie.env]\nA="1"',
    ],
)
def test_an_entry_for_codex_is_renewed_however_it_was_written(reverie, home, text):
    (file := home / ".codex/config.toml").parent.mkdir()
    file.write_text(text)
    assert reverie("mcp-install", "codex").code == 0
    entry = tomllib.loads(file.read_text())["mcp_servers"]["reverie"]
    assert entry["args"][-2:] == ["mcp-serve", "-x"] and entry["env"]["A"] == "1"
    assert entry["command"] != "old"
    file.write_text("model = ")
    assert "not TOML" in reverie("mcp-install", "codex").err and file.read_text() == "model = "


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers.a.command = "x"\nmcp_servers.a.args = []\nmodel = "o"\n[tui]\nx = 1.5\n',
        'mcp_servers.reverie.command = "old"\nmcp_servers.reverie.args = ["mcp-serve"]\nb = 1\n',
        '[mcp_servers]\na.command = "x"\nb.command = "y"\n',
        '[mcp_servers.reverie]\nargs = ["mcp-serve"] # mine\n\n# my theme\n[tui]\nx = 1\n',
        '[mcp_servers.reverie]\nurl = "http://127.0.0.1:1/mcp"\n\n# my theme\n[tui]\nx = 1\n',
    ],
)
def test_the_other_settings_of_codex_keep_their_meaning_and_comments(reverie, home, text):
    (file := home / ".codex/config.toml").parent.mkdir()
    file.write_text(text)
    assert reverie("mcp-install", "codex").code == 0
    before, after = tomllib.loads(text), tomllib.loads(file.read_text())
    before["mcp_servers"].pop("reverie", None)
    entry = after["mcp_servers"].pop("reverie")
    assert after == before and file.read_text().count("#") == text.count("#")
    assert entry.keys() <= {"command", "args", "env"} and entry["command"] != "old"
