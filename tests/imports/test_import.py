import io
import json
import socket
import zipfile
from urllib.parse import urlsplit

import pytest

from app.core.errors import Invalid
from app.imports import batches
from app.imports import tasks as importing
from app.imports.schemas import ImportOptions
from tests.harness import contents, eventually
from tests.imports.helpers import counts, exported, imported, lines, upload

NOTES = lines("The walrus is called Otto", "The otter is called Wanda", "The seal has no name")


def rows(service, table, api):
    return service.sql(f"SELECT * FROM {table} WHERE tenant_id = $1", api.tenant_id)


def test_an_import_is_recallable_and_its_upload_is_gone(service, api):
    accepted = upload(api, NOTES, "zoo.jsonl").json()
    assert (accepted["status"], accepted["progress"]) == ("queued", 0)
    assert rows(service, "upload_chunks", api)
    service.run_jobs()
    (record,) = api.ok("GET", "/imports")["imports"]
    assert (counts(record), record["progress"], record["name"]) == ((3, 0, 0), 1, "zoo.jsonl")
    assert api.recall("what is the walrus called")[0]["content"] == "The walrus is called Otto"
    assert not rows(service, "upload_chunks", api)


def test_importing_twice_adds_nothing_and_revives_nothing(service, api):
    imported(service, api, NOTES)
    seal, _, walrus = api.memories()
    api.store("The walrus is called Max", supersedes=walrus["id"])
    api.ok("PATCH", f"/memories/{seal['id']}", json={"content": "The seal is called Pip"})
    assert counts(imported(service, api, NOTES)) == (0, 3, 0)
    assert "The walrus is called Otto" not in contents(api.memories(current_only=True))


def test_skips_have_reasons_and_positions_and_secrets_are_masked(service, api):
    key = "sk-ant-api03-" + "a1B2" * 20
    old = {"content": "Gone", "expires_at": "2001-01-01T00:00:00Z"}
    record = imported(service, api, lines(f"My key is {key}", {"content": " "}, old))
    assert (counts(record), record["masked"]) == ((1, 0, 2), 1)
    assert record["reasons"]["already expired"] == 1
    assert "3" in record["skips"][1]["position"]
    assert not service.tables_holding(key, api)


def test_the_report_names_each_encoding_but_utf8(service, api):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for encoding in ("utf-8", "utf-16", "cp1251"):
            files.writestr(f"{encoding}.txt", "Моржа зовут Отто, он любит сельдь".encode(encoding))
    assert imported(service, api, archive.getvalue(), "zoo.zip")["encoding"] == "cp1251, utf-16"
    assert imported(service, api, NOTES)["encoding"] is None


def test_an_unreadable_file_stores_nothing(service, api, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_ENTRIES", 2)
    cut = json.dumps([{"content": f"Note {n} " + "x " * 5000} for n in range(40)])[:-100]
    record = imported(service, api, cut)
    assert record["status"] == "failed" and record["error"]
    assert api.memories() == [] and not rows(service, "upload_chunks", api)


def test_a_dry_run_counts_and_previews_until_the_hour_is_up(service, api):
    imported(service, api, lines("The seal has no name"))
    record = imported(service, api, NOTES + "\n" + NOTES, dry_run="true")
    assert counts(record) == (2, 4, 0)
    assert contents(record["preview"]) == ["The walrus is called Otto", "The otter is called Wanda"]
    assert len(api.memories()) == 1
    assert api.with_key().ok("GET", f"/imports/{record['id']}")["preview"] == []
    service.clock.advance(minutes=61)
    service.run_jobs()
    assert not service.tables_holding("Wanda", api)


def test_options_place_memories_and_map_columns(service, api):
    table = "Remark,namespace,related_user\nBuy herring,food,bob\nFix the pool,,\n"
    options = {"namespace": "zoo", "related_user": "ida", "columns": '{"content": "Remark"}'}
    assert counts(imported(service, api, table, **options)) == (2, 0, 0)
    places = [(m["namespace"], m["related_user"]) for m in api.memories()]
    assert places == [("zoo", "ida"), ("zoo/food", "ida")]


def test_it_runs_within_the_uploading_keys_restriction(service, api):
    restricted = api.with_key(["write"], related_user="ida")
    record = imported(service, restricted, lines("Mine", {"content": "His", "related_user": "bob"}))
    assert record["reasons"] == {"outside this key's wall": 1}
    assert [(m["content"], m["related_user"]) for m in api.memories()] == [("Mine", "ida")]
    assert upload(restricted, NOTES, related_user="bob").status_code == 403
    assert api.with_key(related_user="bob").ok("GET", "/imports")["imports"] == []


def test_it_resumes_after_a_failure_and_takes_turns(service, api, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_ENTRIES", 1)
    monkeypatch.setattr(importing, "TURN_SECONDS", 0)
    monkeypatch.setattr(importing, "TURN_FACTOR", 0)
    store, order = batches.store, []

    async def fails_once(tx, batch):
        stored = await store(tx, batch)
        order.append(str(tx.caller.tenant_id))
        if order.count(api.tenant_id) == 2 and order[-1] == api.tenant_id:
            raise OSError
        return stored

    monkeypatch.setattr(batches, "store", fails_once)
    other = service.register()
    first = upload(api, NOTES).json()["id"]
    assert counts(imported(service, other, lines("Small"))) == (1, 0, 0)
    assert order[:2] == [api.tenant_id, other.tenant_id]
    service.clock.advance(seconds=10)
    service.run_jobs()
    assert counts(api.ok("GET", f"/imports/{first}")) == (3, 0, 0)
    assert len(api.memories()) == 3


def test_a_quota_ends_it_with_its_message(service, api, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_ENTRIES", 2)
    service.sql("UPDATE quotas SET max_memories = 2 WHERE tenant_id = $1", api.tenant_id)
    record = imported(service, api, NOTES)
    assert (record["status"], record["imported"]) == ("failed", 2)
    assert "quota of 2 memories" in record["error"]


def test_undo_touches_only_what_it_added(service, api):
    imported(service, api, lines("The seal has no name"))
    lyon = api.store("Lyon", key="city", occurred_at="2020-01-01")
    record = imported(service, api, NOTES + "\n" + lines({"content": "Oslo", "key": "city"}))
    assert api.memory(lyon["id"])["superseded_by"]
    api.store("Later")
    assert api.ok("POST", f"/imports/{record['id']}/undo") == {"deleted": 3}
    assert contents(api.memories(current_only=True)) == ["Later", "Lyon", "The seal has no name"]
    assert api.ok("GET", f"/imports/{record['id']}")["undone_at"]


def test_undo_leaves_what_a_store_has_repeated_since(service, api):
    source = service.register()
    source.batch(["One", "Two", "The seal has no name"])
    record = imported(service, api, exported(source))
    assert api.store("The seal has no name")["deduplicated"]
    assert api.ok("POST", f"/imports/{record['id']}/undo") == {"deleted": 2}
    assert contents(api.memories()) == ["The seal has no name"]


def test_undo_stops_a_waiting_import(service, api):
    waiting = upload(api, NOTES).json()
    api.ok("POST", f"/imports/{waiting['id']}/undo")
    service.run_jobs()
    assert api.memories() == [] and not rows(service, "upload_chunks", api)


def test_erasing_leaves_nothing_in_import_records(service, api):
    note = "Nora is treated at Elmwood Clinic on Mondays."
    imported(service, api, note, "Elmwood.md", dry_run="true", related_user="nora-7")
    imported(service, api, note, "Elmwood.md", related_user="nora-7")
    api.ok("DELETE", "/users/nora-7")
    assert not service.tables_holding("Elmwood", api) | service.tables_holding("nora-7", api)


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"json": {"file": "x"}}, "file"),
        ({"files": {"upload": ("a", b"x")}}, "upload"),
        ({"files": {"namespace": (None, "a")}}, "file"),
        ({"files": [("file", ("a", b"x")), ("file", ("b", b"y"))]}, "file"),
        ({"files": {"file": ("a", b"x")}, "data": {"columns": "{"}}, "columns"),
        ({"files": {"file": ("a", b"x")}, "data": {"related_user": ""}}, "related_user"),
        ({"content": b"x", "headers": {"content-type": "multipart/form-data; boundary=b"}}, "file"),
    ],
)
def test_a_bad_form_names_its_field_and_leaves_nothing(service, api, request_, field):
    reply = api.post("/imports", **request_)
    assert reply.status_code == 422 and reply.json()["detail"].startswith(field)
    assert not rows(service, "imports", api)


def start_upload(api):
    """Sends two megabytes of a promised ten, and stalls."""
    address = urlsplit(api.url)
    client = socket.create_connection((address.hostname, address.port), timeout=30)
    client.sendall(
        f"POST /v1/imports HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {api.key}\r\n"
        "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 10000000\r\n\r\n"
        '--b\r\nContent-Disposition: form-data; name="file"\r\n\r\n'.encode()
    )
    return client


def test_the_scope_is_checked_before_the_body_comes(api):
    with start_upload(api.with_key(["read"])) as client:
        assert client.recv(100).startswith(b"HTTP/1.1 403")


@pytest.mark.parametrize("hangs_up", [True, False])
def test_a_stalled_upload_blocks_nothing_and_is_removed(service, api, hangs_up):
    with start_upload(api) as client:
        client.sendall(b"x" * 2**21)
        eventually(lambda: rows(service, "upload_chunks", api))
        busy = "SELECT FROM pg_stat_activity WHERE state = 'idle in transaction'"
        eventually(lambda: not service.sql(busy))
        api.store("Still writable")
        if hangs_up:
            client.close()
        else:
            service.clock.advance(minutes=61)
            service.run_jobs()
        eventually(lambda: not rows(service, "upload_chunks", api) + rows(service, "imports", api))


def test_a_large_upload_reaches_another_process_whole(service, api, start_service):
    padded = json.dumps([{"content": "First"}, {"content": "Last"}]).replace(",", "," + " " * 3**14)
    accepted = upload(api, padded).json()
    assert len(rows(service, "upload_chunks", api)) > 3
    start_service(beside=service, embedder="none").run_jobs()
    assert counts(api.ok("GET", f"/imports/{accepted['id']}")) == (2, 0, 0)


def test_a_document_is_imported_at_once_with_its_links(service, api):
    def now(data):
        return service.run(importing.import_now(service.runtime, api.caller, data, ImportOptions()))

    memories = [{"id": n, "content": c, "summary": c} for n, c in enumerate(["Rain", "Flood"], 1)]
    links = [{"source_id": 1, "target_id": n, "type": "causes", "strength": 0.9} for n in (2, 9)]
    links.append({"source_id": 2, "target_id": 1, "type": "relates", "strength": 0.5})
    document = {"version": 1, "meta": {}, "memories": memories, "connections": links}
    record = now(json.dumps(document).encode())
    assert (record.status, record.imported, record.links, record.skipped) == ("done", 2, 2, 1)
    origins = {link["type"]: link["origin"] for link in api.ok("GET", "/links")["links"]}
    assert origins == {"causes": "stated", "relates": "auto"}
    with pytest.raises(Invalid):
        now(b'{"memories": [')


def test_our_markdown_export_gives_the_same_memories(service, api):
    old = api.store("Run:\n```sh\nmake\n```\n\n## Then rest", tags=["a_b"], type="procedural")
    api.store("Run make twice", supersedes=old["id"])
    other = service.register()
    assert counts(imported(service, other, exported(api, format="markdown"), "a.md")) == (2, 0, 0)
    seen = [
        [(m["content"], m["type"], m["tags"], m["superseded_by"]) for m in one.memories()]
        for one in (api, other)
    ]
    assert seen[0] == seen[1]
