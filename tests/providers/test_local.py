import asyncio
import json
import os
import shutil
import subprocess
import sys
import threading

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from starlette.responses import Response

from app.core.errors import SetupError
from app.core.text.fragments import fitted, fragments
from app.providers.embedders import DEFAULT_MODELS, load_embedder
from app.providers.model_files import find_model
from app.search.vectors import embed_rows
from app.settings import Settings
from tests.fakes.serving import serving

LOAD = """
from app.providers.embedders import load_embedder
from app.settings import Settings
print(load_embedder(Settings(embedder="local")).name)
"""


def load(model=None):
    return load_embedder(Settings(embedder="local", embedder_model=model and str(model)))


@pytest.fixture(scope="module")
def embedder():
    embedder = load()
    yield embedder
    asyncio.run(embedder.close())


@pytest.fixture
def folder(tmp_path):
    files, folder = find_model(DEFAULT_MODELS["local"]), tmp_path / "my model [1]"
    folder.mkdir()
    shutil.copy(files.weights, folder / "model.onnx")
    shutil.copy(files.tokenizer, folder)
    return folder


def load_beside_a_refusing_hub(**variables):
    asked = []

    async def hub(scope, receive, send):
        asked.append(scope["path"])
        await Response(status_code=403)(scope, receive, send)

    with serving(hub, lifespan="off") as url:
        env = os.environ | {"HF_ENDPOINT": url} | variables
        done = subprocess.run([sys.executable, "-c", LOAD], env=env, capture_output=True, text=True)
    return done, asked


def test_none_means_no_embedder():
    assert load_embedder(Settings(embedder="none")) is None


async def test_meaning_is_matched_without_shared_words(embedder):
    texts = ["Taxes are due in April", "We adopted a puppy", "", "🙂"]
    documents = await embedder.embed(texts, "document")
    (query,) = await embedder.embed(["new dog"], "query")
    assert (documents @ query).argmax() == 1
    assert np.allclose(np.linalg.norm(documents, axis=1), 1)
    assert (await embedder.embed([], "document")).shape == (0, 384)


async def test_a_vector_does_not_depend_on_its_batch(embedder):
    texts = [f"note {n} " + "and more " * n for n in range(21)]
    alone = [(await embedder.embed([text], "document"))[0] for text in texts]
    assert np.array_equal(await embedder.embed(texts, "document"), alone)


async def test_text_counts_up_to_the_models_limit(embedder):
    texts = ["word " * count + end for count in (200, 1600) for end in ("cat", "tax")]
    vectors = await embedder.embed(texts, "query")
    assert not np.array_equal(vectors[0], vectors[1])
    assert np.array_equal(vectors[2], vectors[3])


async def test_queries_and_small_stores_pass_a_bulk_load(embedder, monkeypatch):
    run, started, release = embedder._run, threading.Event(), threading.Event()

    def held(text):
        if text == "bulk":
            started.set()
            release.wait()
        return run(text)

    monkeypatch.setattr(embedder, "_run", held)
    bulk = asyncio.create_task(embedder.embed(["bulk"] * 50, "document"))
    try:
        await asyncio.to_thread(started.wait)
        for purpose in ("query", "document"):
            assert len(await asyncio.wait_for(embedder.embed(["hello"], purpose), 30)) == 1
    finally:
        release.set()
    assert len(await bulk) == 50


def test_the_name_follows_the_weights_not_the_place(embedder, folder):
    assert load(folder).name == embedder.name
    with (folder / "model.onnx").open("ab") as weights:
        weights.write(b"\x32\x01x")  # a further field, the model's description
    assert load(folder).name != embedder.name


async def test_configured_pooling_and_length_are_followed(embedder, folder):
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text(json.dumps({"pooling_mode_cls_token": True}))
    (folder / "sentence_bert_config.json").write_text(json.dumps({"max_seq_length": 4}))
    first_token = load(folder)
    short, long = await first_token.embed(["red car", "red car for sale"], "query")
    assert np.array_equal(short, long)
    assert not np.allclose(short, await embedder.embed(["red car"], "query"), atol=0.01)
    assert first_token.name != embedder.name


GERMAN = "Die Haftpflichtversicherung übernimmt den Wasserschaden im Keller nicht. " * 12


async def test_a_model_with_a_small_window_reads_every_word(folder):
    origin = {"_name_or_path": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"}
    (folder / "config.json").write_text(json.dumps(origin | {"max_position_embeddings": 512}))
    assert find_model(str(folder)).max_tokens == 128
    texts = [GERMAN[:700] + end for end in (" cat", " tax")]
    rows = [{"content": text, "summary": None, "source": None} for text in texts]
    cat, tax = await embed_rows(load(folder), rows)
    assert not np.array_equal(cat.vectors[-1], tax.vectors[-1])


def test_the_default_model_keeps_the_fragments_that_fit(embedder):
    for text in (GERMAN, "The kiln is in the garage. " * 100, "预算会议" * 200):
        assert all(fitted(piece, embedder.fits) == [piece] for piece in fragments(text))


async def test_e5_models_get_their_prefixes(embedder, folder):
    (folder / "config.json").write_text(json.dumps({"_name_or_path": "intfloat/e5-small-v2"}))
    e5 = load(folder)
    for purpose, prefixed in (("query", "query: tea"), ("document", "passage: tea")):
        expected = await embedder.embed([prefixed], purpose)
        assert np.array_equal(await e5.embed(["tea"], purpose), expected)


@pytest.mark.parametrize("name", ["model.onnx", "tokenizer.json", "config.json"])
def test_a_damaged_file_names_the_ways_out(folder, name):
    (folder / name).write_text("cut short")
    with pytest.raises(SetupError, match=r"(?s)REVERIE_EMBEDDER_MODEL.*REVERIE_EMBEDDER=none"):
        load(folder)


def test_a_missing_or_empty_folder(tmp_path):
    with pytest.raises(SetupError, match="neither a folder"):
        load(tmp_path / "missing")
    with pytest.raises(SetupError, match="no ONNX or safetensors weights"):
        load(tmp_path)


def test_a_cached_model_needs_no_hub_and_keeps_no_telemetry(embedder, tmp_path):
    from huggingface_hub.constants import HF_HUB_CACHE

    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "HF_HUB_CACHE": HF_HUB_CACHE}
    done, asked = load_beside_a_refusing_hub(**home)
    assert (done.stdout.strip(), asked) == (embedder.name, [])
    assert os.listdir(tmp_path) == []


def test_a_refused_download_says_why(tmp_path):
    done, _ = load_beside_a_refusing_hub(HF_HUB_CACHE=str(tmp_path))
    message = done.stderr.splitlines()[-1]
    assert all(part in message for part in ("SetupError", "403", "REVERIE_EMBEDDER=none"))


def test_safetensors_give_the_vectors_of_the_same_models_onnx(embedder, tmp_path):
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).symlink_to(
            hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", name)
        )
    texts = ["The dentist is Dr Havel", "Orders are sharded by user_id. " * 9]
    ours, quantised = (asyncio.run(e.embed(texts, "query")) for e in (load(tmp_path), embedder))
    assert (ours * quantised).sum(1).min() > 0.97
