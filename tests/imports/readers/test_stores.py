import io
import json

import ijson
import pytest

from app.core.errors import Invalid
from app.imports.readers.models import OWN_FORMAT, ReadOptions
from app.imports.readers.pipeline import read
from tests.imports.readers import samples
from tests.imports.readers.samples import MARCH_1, WHEN, load, tar_zst, zipped


def given(memory):
    return memory.model_dump(exclude_defaults=True)


def test_a_clude_export_keeps_its_fields_and_its_links_come_last():
    result = load(samples.CLUDE)
    assert result.format == "clude"
    assert given(result.memories[0]) == {
        "content": "Zoë rows",
        "summary": "Rows",
        "type": "semantic",
        "importance": 0.7,
        "tags": ["sport"],
        "source": "chat",
        "occurred_at": MARCH_1,
    }
    assert [item.ref for item in result.entries[:2]] == ["1", "2"]
    assert result.links == [("2", "1", "supports", 0.8)]


def test_cludes_three_json_forms_give_the_same_memory():
    memory = {"content": "Zoë rows", "created_at": WHEN}
    forms = [
        {"version": 1, "meta": {}, "memories": [memory | {"id": 1, "type": "semantic"}]},
        {"format_version": 1, "name": "Pack", "memories": [memory | {"type": "semantic"}]},
        {"next_id": 9, "memories": [memory | {"id": 8, "memory_type": "semantic"}]},
    ]
    first, second, third = (load(form).memories for form in forms)
    assert first == second == third
    assert first[0].type == "semantic"


@pytest.mark.parametrize("pack", [tar_zst, zipped])
def test_a_memory_pack_is_read_but_for_its_encrypted_rows(pack):
    result = load(pack(samples.MEMORY_PACK))
    assert (result.format, result.reasons) == ("clude-memorypack", ["is encrypted"])
    assert [(m.type, m.content, m.metadata) for m in result.memories] == [
        ("procedural", "Oil the oars", {})
    ]


def test_brain_db_is_read_with_its_log_when_they_are_zipped_together():
    files = samples.brain_files()
    alone = load(files["brain.db"])
    assert (alone.format, alone.texts) == ("clude-brain", ["Zoë rows"])
    assert (alone.memories[0].tags, alone.memories[0].metadata) == (["sport"], {"n": 1})
    both = load(zipped({f".clude/{name}": data for name, data in files.items()}))
    assert (both.texts, both.reasons) == (["Zoë rows", "Won"], [])
    assert both.links == [("clude-0b", "clude-0a", "supports", 0.8)]


def test_a_database_that_was_cut_off_is_refused():
    with pytest.raises(Invalid, match="damaged SQLite"):
        load(samples.brain_files()["brain.db"][:700])


def test_cludes_markdown_gives_types_and_importance():
    result = load(samples.CLUDE_MARKDOWN)
    assert [(m.type, m.importance, m.content) for m in result.memories] == [
        ("semantic", 0.7, "Zoë rows"),
        ("self_model", 0.9, "I am brief"),
    ]
    (memory,) = load(samples.PACK_MARKDOWN).memories
    assert memory.content == "Oil the oars.\n\n## Then\n\nDry them – slowly."
    assert (memory.type, memory.summary) == ("procedural", "Oars")
    assert (memory.tags, memory.importance) == (["care", "wood"], 0.7)


@pytest.mark.parametrize(
    "text",
    [
        "Use this.\n\n## Key Facts (semantic memories)\n- Rows\n\n"
        "## Personal Context (episodic memories, most recent)\n- [Mar 5] Won\n",
        "# Memory Context\nUse this.\n## What I Know\n• Rows\n## Recent History\n• [Mar 5] Won",
        "<context>\nUse this.\n</context>\n<knowledge>\n- Rows\n</knowledge>\n"
        "<recent_history>\n- [Mar 5] Won\n</recent_history>\n",
    ],
)
def test_cludes_prompt_texts_give_their_bullets(text):
    result = load(text)
    assert result.format == "clude-text"
    assert [(m.type, m.content, m.metadata, m.occurred_at) for m in result.memories] == [
        ("semantic", "Rows", {"dated_by": "import"}, None),
        ("episodic", "Won", {"date": "Mar 5", "dated_by": "import"}, None),
    ]


def test_memex_projects_become_namespaces():
    result = load(samples.MEMEX)
    shop, everywhere = result.memories
    assert (result.format, shop.namespace, everywhere.namespace) == ("memex", "shop", None)
    assert (shop.tier, shop.tags, shop.metadata) == ("L2", ["db", "ops"], {"pr": 4})
    assert (shop.occurred_at, (shop.expires_at - MARCH_1).days) == (MARCH_1, 90)


@pytest.mark.parametrize("saved", [samples.MEM0, samples.MEM0["results"]])
def test_mem0_users_stay_apart(saved):
    result = load(saved)
    assert result.format == "mem0"
    assert given(result.memories[0]) == {
        "content": "Likes rosé",
        "type": "semantic",
        "source": "mem0",
        "source_id": "m-1",
        "related_user": "ida",
        "namespace": "agent:chef",
        "session": "r9",
        "speaker": "user",
        "tags": ["food"],
        "occurred_at": MARCH_1,
        "metadata": {"agent_id": "chef"},
    }


def test_the_mcp_graph_becomes_sentences_that_name_their_subject():
    result = load(samples.MCP_MEMORY, "memory.json")
    assert result.format == "mcp-memory"
    assert result.texts == ["Zoë: Rows", "Zoë: Sings", "Brel: company", "Zoë works at Brel"]


@pytest.mark.parametrize(
    "save", [str.encode, lambda text: text.encode("utf-16"), lambda text: zipped({"a.json": text})]
)
def test_our_own_export_is_handed_over_as_clean_json(save):
    text = json.dumps({"format": "reverie", "memories": [{"content": "é\ude00" * 30_000}]})
    with read(io.BytesIO(save(text)), "", ReadOptions(), samples.SETTINGS) as reading:
        assert reading.format == OWN_FORMAT
        contents = list(ijson.items(reading.own_export(), "memories.item.content"))
    assert contents == ["é\ufffd" * 30_000]


def test_our_own_export_is_never_read_as_a_lesser_format():
    with pytest.raises(Invalid, match="first key"):
        load({"memories": [{"content": "Rows " * 20_000}], "format": "reverie"})
