"""Notes and documents stay in step with their files."""

import os
import tempfile

import pytest

from app.imports import batches, syncing
from app.imports import tasks as importing
from app.imports.readers.disk_dict import DiskDict
from app.imports.readers.scratch import scratch_file
from benchmarks.pdf_writer import write_pdf
from tests.harness import contents
from tests.imports.helpers import counts, exported, imported, lines
from tests.imports.readers.samples import zipped

TOM = "Phone: 555 0101\n\nHe keeps bees.\n"
VAULT = {"Tom.md": TOM, "Ida.md": "Phone: 555 0202\n"}


def current(api):
    return sorted(contents(api.memories(current_only=True)))


@pytest.fixture
def embedded(monkeypatch):
    texts, prepare = [], batches.prepare

    async def noting(rt, rows):
        texts.extend(row["content"] for row in rows)
        return await prepare(rt, rows)

    monkeypatch.setattr(batches, "prepare", noting)
    return texts


def test_an_edit_supersedes_what_changed_and_nothing_is_embedded_twice(service, api, embedded):
    def save(text, day):
        return imported(service, api, text, "Tom.md", modified_at=f"2025-01-0{day}")

    save(TOM, 1)
    record = save(TOM.replace("0101", "0999") + "\nHe sails.\n", 2)
    assert (counts(record), record["superseded"]) == ((2, 1, 0), 1)
    assert record["dated_by"] == {"file time": 2}
    _, new, bees, old = api.memories()
    assert (old["superseded_by"], bees["version"]) == (new["id"], 1)
    assert api.recall("What is Tom's phone number?")[0]["content"] == "Tom\nPhone: 555 0999"

    assert save(TOM, 3)["superseded"] == 2
    assert current(api) == ["Tom\nHe keeps bees.", "Tom\nPhone: 555 0101"]
    assert counts(save(TOM, 4)) == (0, 2, 0)
    assert len(embedded) == len(set(embedded)) == 4


def test_a_passage_that_moves_to_another_page_is_not_embedded_again(service, api, embedded):
    rules, cover = [(50, 700, 11, "Vests are worn.")], [(50, 500, 11, "Welcome aboard.")]
    imported(service, api, write_pdf([rules]), "club.pdf")
    imported(service, api, write_pdf([cover, rules]), "club.pdf")
    assert [memory["metadata"]["page"] for memory in api.memories()] == [1, 2]
    assert len(embedded) == 2


async def test_recall_context_and_citations_say_where_a_passage_came_from(service, api):
    pages = [
        [(50, 700, 11, "Welcome aboard.")],
        [(50, 740, 16, "Safety"), (50, 600, 11, "Vests are worn.")],
    ]
    imported(service, api, write_pdf(pages), "club.pdf")
    assert api.recall("vests")[0]["origin"] == "club.pdf, page 2, Safety"
    context = api.ok("POST", "/context", json={"query": "vests"})["context"]
    assert "(club.pdf, page 2) club > Safety Vests are worn." in context
    asked = api.ok("POST", "/ask", json={"question": "Are vests worn?"})
    assert asked["citations"][0]["origin"] == "club.pdf, page 2, Safety"
    async with api.mcp("/chatgpt/mcp") as client:
        found = (await client.call_tool("search", {"query": "vests"})).structured_content
    assert found["results"][0]["title"] == "club.pdf, page 2, Safety"


def test_sources_are_listed_and_a_deleted_file_goes_only_if_asked(service, api):
    imported(service, api, zipped(VAULT), "vault.zip", source="/notes")
    service.clock.advance(minutes=5)
    last = imported(service, api, zipped({"Tom.md": TOM}), "vault.zip", source="/notes")
    (source,) = api.ok("GET", "/sources")["sources"]
    assert (source["name"], source["files"], source["passages"]) == ("/notes", 2, 3)
    ida, tom = api.ok("GET", f"/sources/{source['id']}/files")["files"]
    assert ida["synced_at"] < tom["synced_at"] == source["synced_at"]
    assert (tom["name"], tom["import_id"]) == ("vault.zip/Tom.md", last["id"])
    assert contents(api.memories(session=ida["session"])) == ["Ida\nPhone: 555 0202"]

    # A file that cannot be read at present has not been deleted.
    unreadable = zipped(VAULT | {"Ida.md": bytes(range(256))})
    assert imported(service, api, unreadable, source="/notes", prune="true")["removed"] == 0
    for dry_run, left in (("true", 3), ("false", 2)):
        options = {"source": "/notes", "prune": "true", "dry_run": dry_run}
        assert imported(service, api, zipped({"Tom.md": TOM}), **options)["removed"] == 1
        assert len(current(api)) == api.ok("GET", "/sources")["sources"][0]["passages"] == left
    assert counts(imported(service, api, TOM, "Tom.md", source="/notes/Tom.md")) == (0, 2, 0)


@pytest.mark.parametrize(("method", "route"), [("DELETE", ""), ("POST", "/forget")])
def test_a_passage_that_was_removed_stays_out_while_its_file_has_it(service, api, method, route):
    imported(service, api, TOM, "Tom.md")
    api.ok(method, f"/memories/{api.memories()[0]['id']}{route}")
    assert counts(imported(service, api, TOM, "Tom.md")) == (0, 1, 1)
    record = imported(service, api, f"{TOM}\nHe sails.", "Tom.md")
    assert record["reasons"] == {"was erased or forgotten since it was stored": 1}
    assert current(api) == ["Tom\nHe sails.", "Tom\nPhone: 555 0101"]

    imported(service, api, "Phone: 555 0101", "Tom.md")
    assert counts(imported(service, api, TOM, "Tom.md")) == (1, 1, 0)


CHAT = "19/05/2025, 09:00 - Ida: Ahoy\n19/05/2025, 09:01 - Bo: The code is 4711\n"
LATER = f"{CHAT}20/05/2025, 10:00 - Bo: Hello\n"
CLAUDE = [
    {"uuid": name, "chat_messages": [{"sender": "human", "text": f"On {name}"}]} for name in "ab"
]


@pytest.mark.parametrize(("method", "route"), [("DELETE", ""), ("POST", "/forget")])
def test_a_message_that_was_removed_stays_out_of_a_later_export(service, api, method, route):
    imported(service, api, CHAT, "chat.txt")
    api.ok(method, f"/memories/{api.memories()[0]['id']}{route}")
    assert counts(imported(service, api, LATER, "chat (1).txt", dry_run="true")) == (1, 1, 1)
    assert counts(imported(service, api, LATER, "chat (1).txt", me="Bo")) == (1, 1, 1)
    assert current(api) == ["Ahoy", "Hello"]
    assert counts(imported(service, api, LATER, "chat.txt", namespace="other")) == (3, 0, 0)
    assert counts(imported(service, api, LATER, "chat.txt", include_erased="true")) == (1, 2, 0)
    assert counts(imported(service, api, LATER, "chat.txt")) == (0, 3, 0)


def test_an_erased_conversation_stays_out_though_another_numbers_its_turns_alike(service, api):
    imported(service, api, CLAUDE[:1])
    api.ok("POST", "/memories/purge", json={"source": "claude"})
    assert counts(imported(service, api, CLAUDE)) == (1, 0, 1)
    assert current(api) == ["On b"]


def test_undoing_an_import_or_erasing_its_end_user_keeps_no_trace_of_its_messages(service, api):
    api.ok("POST", f"/imports/{imported(service, api, CHAT, 'chat.txt')['id']}/undo")
    assert counts(imported(service, api, CHAT, "chat.txt")) == (2, 0, 0)
    imported(service, api, CHAT, "chat.txt", related_user="bo")
    api.ok("DELETE", f"/memories/{api.memories(related_user='bo')[0]['id']}")
    kept = "SELECT FROM removed_turns WHERE tenant_id = $1"
    assert service.sql(kept, api.tenant_id)
    api.ok("DELETE", "/users/bo")
    assert not service.sql(kept, api.tenant_id)


def test_an_erased_passage_comes_back_if_asked(service, api):
    imported(service, api, TOM, "Tom.md")
    api.ok("DELETE", f"/memories/{api.memories()[0]['id']}")
    assert counts(imported(service, api, TOM, "Tom.md")) == (0, 1, 1)
    assert counts(imported(service, api, TOM, "Tom.md", include_erased="true")) == (1, 1, 0)


def test_a_pruned_file_comes_back_whole_through_short_turns(service, api, monkeypatch):
    imported(service, api, zipped(VAULT), "vault.zip")
    imported(service, api, zipped({"Ida.md": VAULT["Ida.md"]}), "vault.zip", prune="true")
    for name, value in (("BATCH_ENTRIES", 1), ("TURN_SECONDS", 0), ("TURN_FACTOR", 0)):
        monkeypatch.setattr(importing, name, value)
    assert counts(imported(service, api, zipped(VAULT), "vault.zip")) == (2, 1, 0)


def test_a_file_that_was_erased_whole_leaves_no_name_and_can_be_imported_again(service, api):
    imported(service, api, zipped(VAULT), "vault.zip")
    *_, ida = api.memories()
    api.ok("DELETE", f"/memories/{ida['id']}")
    assert not service.tables_holding("Ida.md", api)
    assert counts(imported(service, api, zipped(VAULT), "vault.zip")) == (1, 2, 0)


def test_it_stays_in_step_through_short_turns_and_a_move_to_another_tenant(
    service, api, monkeypatch
):
    imported(service, api, zipped(VAULT), "vault.zip")
    moved = service.register()
    imported(service, moved, exported(api))
    for name, value in (("BATCH_ENTRIES", 2), ("TURN_SECONDS", 0), ("TURN_FACTOR", 0)):
        monkeypatch.setattr(importing, name, value)
    monkeypatch.setattr(syncing, "CHANGES_AT_ONCE", 1)
    edited = VAULT | {"Tom.md": "Phone: 555 0999\n\nHe keeps hens.\n", "Al.md": "Vegan"}
    record = imported(service, moved, zipped(edited), "vault.zip")
    assert (counts(record), record["superseded"]) == ((3, 1, 0), 2)
    assert [text[:8] for text in current(moved)] == [
        "Al\nVegan",
        "Ida\nPhon",
        "Tom\nHe k",
        "Tom\nPhon",
    ]
    assert "0101" not in str(current(moved))


def test_undoing_an_edit_brings_the_old_passage_back(service, api):
    imported(service, api, TOM, "Tom.md")
    edit = imported(service, api, TOM.replace("0101", "0999"), "Tom.md")
    assert api.ok("POST", f"/imports/{edit['id']}/undo") == {"deleted": 1}
    assert current(api) == ["Tom\nHe keeps bees.", "Tom\nPhone: 555 0101"]
    assert imported(service, api, TOM.replace("0101", "0999"), "Tom.md")["superseded"] == 1


def test_undo_leaves_what_another_import_holds_and_the_names_of_the_others(service, api):
    january = imported(service, api, lines("One", "Only in January"), "january.jsonl")
    june = imported(service, api, lines("One", "Two"), "june.jsonl")
    assert api.ok("POST", f"/imports/{january['id']}/undo") == {"deleted": 1}
    assert current(api) == ["One", "Two"]
    assert [one["name"] for one in api.ok("GET", "/imports")["imports"]] == ["june.jsonl", None]
    assert api.ok("POST", f"/imports/{june['id']}/undo") == {"deleted": 2}


def test_saying_later_which_speaker_you_are_doubles_nothing(service, api):
    log = "19/05/2025, 09:00 - Ida: Ahoy\n19/05/2025, 09:01 - Bo: Hello\n"
    imported(service, api, log, "chat.txt")
    assert "speakers: Ida, Bo" in imported(service, api, log, "chat.txt", me="Ada")["error"]
    assert counts(imported(service, api, log, "chat (1).txt", me="Ida")) == (0, 2, 0)
    assert [memory["speaker"] for memory in api.memories()] == ["Bo", "user"]


def test_a_chat_logs_times_are_the_callers(service, api):
    file = {"file": ("chat.txt", "19/05/2025, 09:00 - Ida: Ahoy")}
    api.ok("POST", "/imports", files=file, headers={"Reverie-Timezone": "Europe/Oslo"})
    service.run_jobs()
    assert api.memories()[0]["occurred_at"] == "2025-05-19T07:00:00Z"


def test_importing_nothing_from_a_file_with_content_is_a_failure(service, api):
    record = imported(service, api, "![[sketch.png]]\n", "Sketch.md")
    assert record["status"] == "failed" and "an embedded file" in record["error"]
    assert counts(imported(service, api, "[]", "none.json")) == (0, 0, 0)


def test_what_the_worker_keeps_on_disk_is_not_in_the_clear(monkeypatch, tmp_path):
    secret = b"Nora is treated at Elmwood. " * 10_000
    monkeypatch.setattr(
        tempfile, "TemporaryFile", lambda **how: (tmp_path / "a").open("w+b", **how)
    )
    with scratch_file() as file:
        file.write(secret)
        file.seek(70_003)
        assert file.read(99) == secret[70_003:70_102]
        assert os.path.getsize(tmp_path / "a") == len(secret)
        assert b"Elmwood" not in (tmp_path / "a").read_bytes()
    held = DiskDict()
    held.add("key", secret)
    assert held.get("key") == secret and b"Elmwood" not in held._db.serialize()
