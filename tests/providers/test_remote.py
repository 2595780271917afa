import json
import logging

import numpy as np
import pytest

from app.errors import SetupError
from app.providers import remote_embedder
from app.providers.embedder import EmbedderError
from app.providers.embedders import load_embedder
from app.settings import Settings
from tests.fakes.embeddings import KEY, bag_of_words, fake_embeddings


@pytest.fixture(scope="module")
def server():
    with fake_embeddings(dimensions=16) as fake:
        yield fake


@pytest.fixture
def fake(server, monkeypatch):
    monkeypatch.setattr(remote_embedder, "RETRY_DELAYS", (0, 0))
    server.requests.clear()
    before = vars(server) | {"fail_next": []}
    yield server
    vars(server).update(before)


@pytest.fixture(params=["openai", "voyage"])
async def load(request, fake):
    loaded = []

    def load(**settings):
        loaded.append(load_embedder(Settings(**fake.settings(request.param) | settings)))
        return loaded[-1]

    yield load
    for embedder in loaded:
        await embedder.close()


async def test_unit_vectors_in_order_past_the_request_limits(load):
    texts = [f"note {n} of {n % 7}" for n in range(2100)] + ["語 " * 1500] * 60 + [""]
    expected = np.array([bag_of_words(text, 16) for text in texts])
    vectors = await load().embed(texts, "document")
    assert vectors.dtype == np.float32
    assert np.allclose(vectors, expected / np.linalg.norm(expected, axis=1, keepdims=True))


async def test_the_longest_query_and_no_text_at_all(load, fake):
    assert len(await load().embed([], "document")) == len(fake.requests) == 0
    assert (await load().embed(["語" * 8000], "query")).shape == (1, 16)
    assert fake.requests[0].get("input_type", "query") == "query"


async def test_model_and_dimensions_name_the_space(load):
    short = load(embedder_dimensions=8)
    assert (await short.embed(["a"], "query")).shape == (1, 8)
    assert len({short.name, load().name, load(embedder_model="other").name}) == 3


async def test_passing_failures_are_retried(load, fake):
    fake.fail_next = [500, 429]
    assert len(await load().embed(["a"], "query")) == 1
    assert len(fake.requests) == 3


async def test_a_long_retry_after_is_not_waited_for(load, fake):
    fake.fail, fake.retry_after = 429, "60"
    with pytest.raises(EmbedderError, match="rate limit"):
        await load().embed(["a"], "query")
    assert len(fake.requests) == 1


@pytest.mark.parametrize("status", [400, 401])
async def test_a_refusal_is_final_leaks_nothing_and_blocks_no_one(load, fake, status, caplog):
    caplog.set_level(logging.DEBUG)
    embedder, fake.fail_next = load(), [status]
    with pytest.raises(EmbedderError, match=str(status)) as failure:
        await embedder.embed(["my diagnosis"], "document")
    said = str(failure.value) + caplog.text
    assert "diagnosis" not in said
    assert KEY not in said
    assert len(await embedder.embed(["a"], "query")) == 1


async def test_an_outage_fails_fast_and_then_is_tried_again(load, fake):
    embedder, fake.fail = load(), 503
    embedder._clock = lambda: 0
    for _ in range(2):
        with pytest.raises(EmbedderError, match="503"):
            await embedder.embed(["a"], "query")
        fake.fail = None
    assert len(fake.requests) == 3
    embedder._clock = lambda: remote_embedder.REST_SECONDS
    assert len(await embedder.embed(["a"], "query")) == 1


async def test_a_stalled_provider_is_given_up_on(load, fake):
    fake.stall = True
    with pytest.raises(EmbedderError, match="did not answer"):
        await load(embedder_timeout=0.05).embed(["a"], "query")


async def test_a_provider_that_is_down(load):
    with fake_embeddings() as gone:
        pass
    with pytest.raises(EmbedderError, match="could not be reached"):
        await load(embedder_url=gone.url).embed(["a"], "query")


def reply(*vectors, indexes=(0, 1)):
    pairs = zip(indexes, vectors, strict=False)
    return json.dumps({"data": [{"index": index, "embedding": row} for index, row in pairs]})


@pytest.mark.parametrize(
    "body",
    [
        "<html>",
        "{}",
        reply([1, 2]),
        reply([1, 2], [1, 2], indexes=(0, 0)),
        reply([1, 2], [1]),
        reply([1, 2], [0, 0]),
        reply([1, 2], [1, float("nan")]),
        reply([1, 2], [1, None]),
        reply([1, 2, 3], [1, 2, 3]),
    ],
)
async def test_bad_replies_are_refused(load, fake, body):
    embedder = load()
    fake.tamper = lambda _: reply([1, 2], [2, 1])
    assert (await embedder.embed(["a", "b"], "document")).shape == (2, 2)
    fake.tamper = lambda _: body
    with pytest.raises(EmbedderError):
        await embedder.embed(["a", "b"], "document")


@pytest.mark.parametrize("embedder", ["openai", "voyage"])
def test_a_missing_key_or_bad_address_is_found_at_start(embedder):
    key = f"{embedder}_api_key"
    with pytest.raises(SetupError, match=f"{key.upper()} is not set.*REVERIE_EMBEDDER=none"):
        load_embedder(Settings(embedder=embedder, **{key: ""}))
    with pytest.raises(SetupError, match="REVERIE_EMBEDDER_URL"):
        load_embedder(Settings(embedder=embedder, embedder_url="localhost:11434"))
