"""The keyword index needs only the locks of the partitions that it writes."""

import asyncio
import random

import pytest

from app.memories.filters import Filters
from app.memories.rows import fetch_rows, open_row
from app.recall.scope import open_scope
from app.search import measure, postings
from app.search.documents import describe
from app.search.keywords import index_words, unindex_words
from tests.harness import ids

SIZES = """SELECT partition_id, sum(memories), sum(terms), sum(derived) FROM index_sizes
           WHERE tenant_id = $1 GROUP BY 1 ORDER BY 1"""


@pytest.fixture
def service(start_service):
    return start_service(embedder="none")


def assert_no_index(service, api):
    for table in ("postings", "documents", "vectors"):
        assert not service.sql(f"SELECT FROM {table} WHERE tenant_id = $1", api.tenant_id)
    assert list(map(tuple, service.sql(SIZES, api.tenant_id))) == [(0, 0, 0, 0)]


def holding(api, word, **filters):
    asked = {"query": word, "limit": 100, **filters}
    return set(ids(api.ok("POST", "/search", json=asked)["memories"]))


async def index(tx, memory_id):
    (row,) = (open_row(tx.codec, row) for row in await fetch_rows(tx, [memory_id]))
    await index_words(tx, [(row, describe(row))])


async def unindex(tx, memory_id):
    await unindex_words(tx, [memory_id])


def together(service, api, *steps):
    """Each step runs while the transactions of those before it are still open."""

    async def run(step, memory_id, *later):
        async with service.runtime.transaction(api.caller) as tx:
            await asyncio.wait_for(step(tx, memory_id), 20)
            if later:
                await run(*later)

    service.run(run(*steps))


def look_up(service, api, word):
    async def run():
        async with service.runtime.transaction(api.caller) as tx:
            return (await open_scope(tx, Filters(), [word])).terms[word]

    return service.run(run())


def test_two_partitions_erase_a_words_last_uses_at_once(service, api):
    api.batch({"content": "quillfern", "related_user": user} for user in "ab")
    together(service, api, unindex, 1, unindex, 2)
    assert_no_index(service, api)


def test_two_partitions_add_a_new_word_at_once_and_agree_on_its_id(service, api):
    api.batch({"content": "quillfern", "related_user": user} for user in "ab")
    sizes = service.sql(SIZES, api.tenant_id)
    together(service, api, unindex, 1, unindex, 2)
    together(service, api, index, 1, index, 2)
    assert holding(api, "quillfern") == {1, 2} and service.sql(SIZES, api.tenant_id) == sizes
    assert len(look_up(service, api, "quillfern").ids) == 1


def test_a_word_that_got_two_ids_counts_in_both_partitions(service, api):
    api.batch({"content": "quillfern", "related_user": user} for user in "ab")
    together(service, api, unindex, 2)
    # A writer that does not see the old id, while another copies it.
    service.sql("UPDATE postings SET term = 'hidden' WHERE tenant_id = $1", api.tenant_id)
    service.sql("UPDATE tenants SET term_salt = DEFAULT WHERE tenant_id = $1", api.tenant_id)
    together(service, api, index, 2)
    service.sql("UPDATE postings SET term = 'quillfern' WHERE tenant_id = $1", api.tenant_id)
    assert len(look_up(service, api, "quillfern").ids) == 2
    first, second = (hit["components"]["keywords"] for hit in api.recall("quillfern"))
    assert first == second > 0


def test_terms_that_share_an_id_are_found_and_erased_apart(service, api, monkeypatch):
    same = "ARRAY(SELECT 7 FROM generate_series(1, {}))"
    monkeypatch.setattr(postings, "term_ids", lambda places, params: same.format(len(places)))
    api.batch(["walrus", "seal", "walrus seal"])
    api.ok("DELETE", "/memories/3")
    assert (holding(api, "walrus"), holding(api, "seal")) == ({1}, {2})
    api.ok("DELETE", "/memories/1")
    assert not service.tables_holding("walrus", api)


def test_blocks_follow_stores_edits_moves_and_erasures(service, api, monkeypatch):
    monkeypatch.setattr(postings, "BLOCK", 3)
    chance, held = random.Random(1), {}
    words = ["walrus", "seal", "otter", "puffin"]
    for step in range(70):
        text = " ".join([*chance.sample(words, 2), f"step{step}"])
        fields = {"content": text, "related_user": chance.choice("ab")}
        if step < 12 or chance.random() < 0.4:
            held[api.store(**fields)["id"]] = fields
        elif (memory_id := chance.choice(list(held))) and chance.random() < 0.6:
            api.ok("PATCH", f"/memories/{memory_id}", json=fields)
            held[memory_id] = fields
        else:
            api.ok("DELETE", f"/memories/{memory_id}")
            del held[memory_id]
    for word in words:
        expected = {n for n, fields in held.items() if word in fields["content"]}
        assert holding(api, word) == expected
        assert look_up(service, api, word).memories == len(expected)
    for memory_id in held:
        api.ok("DELETE", f"/memories/{memory_id}")
    assert_no_index(service, api)


def test_a_word_in_very_many_partitions_is_counted_by_a_sample(service, api, monkeypatch):
    monkeypatch.setattr(measure, "MOST_BLOCKS", 5)
    api.batch(
        {"content": "walrus" if n % 2 else "seal", "related_user": f"u{n}"} for n in range(40)
    )
    assert 18 <= look_up(service, api, "walrus").memories <= 22
