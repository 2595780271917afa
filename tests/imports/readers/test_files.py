"""What holds for every format: encodings, archives, limits, masking."""

import gzip
import io
import json
import tempfile
import zipfile

import pytest

from app.core.errors import Invalid
from app.core.inputs import parse
from app.imports.readers.files import MAX_VALUE, TOO_LARGE
from app.imports.readers.models import ReadOptions
from app.imports.readers.pipeline import read
from app.memories.schemas import check_size
from app.settings import Settings
from tests.imports.readers import samples
from tests.imports.readers.samples import chat, jsonl, load, said, tar_zst, text_of, zipped

KEY = "sk-" + "ant-" + "a1B2" * 8
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("name", samples.TEXT_FILES)
def test_however_a_file_was_saved_it_reads_like_the_clean_one(name):
    clean = load(text_of(name), name)
    assert clean.memories
    for way, save in SAVED.items():
        result = load(save(text_of(name)), f"{name}.gz" if way == "gzip" else name)
        texts = (result.format, result.texts, result.reasons)
        assert texts == (clean.format, clean.texts, clean.reasons), way
        assert way == "gzip" or result.memories == clean.memories, way
    mac = {f"Top/{name}": text_of(name), f"__MACOSX/Top/._{name}": b"\0\5", "Top/.DS_Store": b"\0"}
    result = load(zipped(mac))
    assert result.memories == load(zipped({f"Top/{name}": text_of(name)})).memories
    assert result.reasons == clean.reasons
    assert (result.format, result.texts) == (clean.format, clean.texts)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Zażółć gęślą jaźń", "cp1250"),
        ("Mieszkam w Łodzi i lubię żółte jabłka.", "cp1250"),
        ("Зоя любит греблю", "cp1251"),
        ("It’s fine, and I paid £5", "cp1252"),
        ("東京で友達に会いました。", "cp932"),
        ("Зоя любит греблю, а Ида поёт", "utf-16-le"),
        ("BMW service is due", "ascii"),  # begins as a bitmap does
        ("MZ met Zoë", "utf-8"),
    ],
)
def test_the_encoding_is_detected(text, encoding):
    assert load(text.encode(encoding)).texts == [text]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_the_first_accent_may_come_late(encoding):
    text = "Mieszkam w Łodzi i lubię żółte jabłka."
    assert load(("Rows\0" + "\n" * 300_000 + text).encode(encoding)).texts == ["Rows", text]


def test_a_named_encoding_is_used_unless_the_file_has_a_byte_order_mark():
    files = {"a.md": "Ačiū".encode("cp1257"), "b.md": "Ačiū".encode("utf-16")}
    assert load(zipped(files), encoding="cp1257").texts == ["a\nAčiū", "b\nAčiū"]
    with pytest.raises(Invalid, match="must name a text encoding"):
        parse(ReadOptions, {"encoding": "zlib"})


def test_a_stray_byte_in_a_utf_8_file_costs_one_character():
    data = "Zoë in Malmö, caf".encode() + b"\xe9 by the sea"
    assert load(data, encoding="utf-8").texts == ["Zoë in Malmö, caf\ufffd by the sea"]


def test_half_an_emoji_nul_and_nan_are_cleaned():
    text = "a\ud83dA \ude00 😀 b\0c \\ud83d NaN"
    result = load([{"content": text, "k\0\ud83d": 10**30, "importance": float("nan")}])
    assert result.texts == ["a\ufffdA \ufffd 😀 bc \\ud83d NaN"]
    assert result.memories[0].metadata == {"k\ufffd": 10**30, "dated_by": "import"}


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.md", "is empty"),
        (text_of("chatgpt.json")[:-40], "a", "was cut off"),
        (samples.GEMINI_PAGE[:-100], "a", "was cut off"),
        ('[{"content": "a"},, {}]', "a", "not valid JSON after record 1"),
        ("// saved today\n" + text_of("clude.json"), "a.json", "not valid JSON"),
        ("Access denied", "a.json", "not a valid .json file"),
        ({"name": "a package"}, "a", "not a known export"),
        (b"%PDF-1.7", "a", "is damaged"),
        (b"abc" + bytes(5000), "a", "not plain text"),
        (bytes(range(256)) * 9, "a", "not plain text"),
        (zipped({"a.md": "Rows"})[:-30], "a", "damaged or was cut off"),
        (zipped({"a.md": "Rows"}, 0).replace(b"Rows", b"Bows"), "a", "damaged or was cut off"),
        (tar_zst(samples.MEMORY_PACK)[:-5], "a", "damaged or was cut off"),
        (zipped({"a.md": "Rows", "conversations.json": '[{"mapp'}), "a", "was cut off"),
        (zipped({"a.png": b"\x89PNG"}), "a", "nothing that can be imported"),
        (zipped({"a.md": "Rows"}, zipfile.ZIP_BZIP2), "a", "unusual compression"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_an_unreadable_file_is_refused_with_the_cause(data, name, cause):
    with pytest.raises(Invalid, match=cause):
        load(data, name)


@pytest.mark.parametrize("pack", [zipped, tar_zst])
def test_an_archive_past_a_limit_is_refused(pack):
    three = pack({f"{n}.md": "Rows" * 100 for n in range(3)})
    assert len(load(three, settings=Settings(max_archive_entries=3)).memories) == 3
    with pytest.raises(Invalid, match="limit of 2 entries"):
        load(three, settings=Settings(max_archive_entries=2))
    with pytest.raises(Invalid, match="limit of 1,000 bytes"):
        load(three, settings=Settings(max_unpacked_bytes=1000))
    with pytest.raises(Invalid, match="limit of 200 to 1"):
        load(pack({"a.md": b"a" * 17 * 1024**2}))


@pytest.mark.parametrize("pack", [zipped, tar_zst])
def test_an_entrys_name_is_never_a_path(pack, tmp_path):
    brain = samples.brain_files()["brain.db"]
    result = load(pack({f"{tmp_path}/a.md": "Rows", f"../../..{tmp_path}/brain.db": brain}))
    assert sorted(result.texts) == ["Zoë rows", "a\nRows"]
    assert not list(tmp_path.iterdir())


def test_links_stay_within_their_own_file():
    result = load(zipped({"a.json": samples.CLUDE, "b.json": samples.CLUDE}))
    assert len({link[:2] for link in result.links}) == 2
    assert result.links[1][:2] == (result.entries[4].ref, result.entries[3].ref)


def test_a_long_item_is_split_into_parts_that_are_each_kept():
    text = "The same sentence again. " * 12_000
    parts = load([{"content": text, "id": "x", "key": "essay"}]).memories
    assert "".join(part.content for part in parts) == text
    assert [part.source_id for part in parts] == ["x", "x#2", "x#3", "x#4"][: len(parts)]
    assert all(len(part.content) <= 100_000 and part.content.endswith(". ") for part in parts)
    assert [part.key for part in parts[:2]] == ["essay", None]


def test_what_else_is_too_long_is_trimmed():
    deep = json.loads("[" * 30 + "1" + "]" * 30)
    record = {"content": "Rows", "summary": "s" * 3000, "tags": [f"{n:<300}." for n in range(99)]}
    record["metadata"] = {"big": "é" * 20_000, "small": 1, "deep": deep}
    first, second = load([record | {"user_id": "u" * 300 + end} for end in "ab"]).memories
    check_size(samples.SETTINGS, first)
    assert set(first.metadata) == {"small", "deep", "dated_by", "trimmed_on_import"}
    assert first.related_user != second.related_user


def test_one_huge_value_costs_only_its_own_item():
    huge = ("a" * 997 + '"\\') * (MAX_VALUE // 900)
    talk = chat(said("user", huge), said("user", "Kept", metadata={"image": huge}))
    result = load([talk])
    assert (result.texts, result.reasons) == (["Kept"], [TOO_LARGE])
    result = load(jsonl({"text": "A"}, {"text": huge}, {"text": "B"}))
    assert (result.texts, result.reasons) == (["A", "B"], [TOO_LARGE])


def test_credentials_are_masked_everywhere_and_counted():
    record = {"content": f"Use {KEY}", "summary": KEY, "tags": [KEY]}
    record["metadata"] = {"env": [KEY], "password": "hunter2hunter2"}
    (item,) = load([record]).entries
    assert (item.memory.content, item.masked) == ("Use [REDACTED]", 5)
    assert KEY not in repr(item) and "hunter2" not in repr(item)
    (item,) = load([record], mask_secrets=False).entries
    assert (item.memory.content, item.masked) == (f"Use {KEY}", 0)


def test_a_credential_is_masked_before_anything_splits_it():
    pem = "-----BEGIN RSA PRIVATE" + " KEY-----\nProc-Type: 4\n\n" + "Qk9P" * 16
    assert load(pem + "\n-----END RSA PRIVATE KEY-----\n\nRows").texts == ["[REDACTED]", "Rows"]
    assert "a1B2" not in "".join(load([{"content": "." * 99_990 + KEY}]).texts)


@pytest.mark.parametrize(
    "data",
    [
        tar_zst(samples.MEMORY_PACK),
        zipped({"conversations-000.zip": zipped({"conversations.json": samples.CHATGPT})}),
        zipped(samples.brain_files()),
    ],
    ids=["compressed", "nested", "database"],
)
def test_what_is_unpacked_has_no_name_that_would_outlive_a_kill(data, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with read(io.BytesIO(data), "", ReadOptions(), samples.SETTINGS) as reading:
        assert {len(list(tmp_path.iterdir())) for _ in reading} == {0}


BEES = [{"content": "Zoë keeps bees"}, {"content": "Use ``` for code"}]


@pytest.mark.parametrize("name", ["upload", "reply.txt", "reply.md", "reply.json"])
@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{json.dumps(BEES, indent=1, ensure_ascii=False)}\n```\n",
        f"\r\n````\r\n{json.dumps({'memories': BEES})}\r\n````",
        f"~~~ JSONL\n{jsonl(*BEES)}",
    ],
)
def test_json_in_a_code_fence_reads_as_the_json(name, text):
    for encoding in ("utf-8", "utf-16"):
        assert load(text.encode(encoding), name).texts == ["Zoë keeps bees", "Use ``` for code"]


def test_a_note_that_keeps_a_snippet_of_json_stays_a_note():
    fenced, settings = f"```json\n{jsonl(BEES[0])}```\n", '```json\n{"tabSize": 4}\n```\n'
    assert load(zipped({"Snippet.md": fenced})).format == "notes"
    assert load(f"{fenced}\nSend this to the API.", "api.txt").format == "notes"
    assert load(settings, "Editor.md").format == "notes"
    with pytest.raises(Invalid, match="is not a known export"):
        load(settings, "reply.txt")
    with pytest.raises(Invalid, match="was cut off"):
        load('```json\n[{"content": "One"},', "reply.txt")
