import os
import subprocess
import sys

import numpy as np
import pytest

from app.core.text.languages import is_foreign
from app.memories.languages import KEPT_FOR, SAMPLE, SWITCH
from app.providers.vectors import unit_rows
from app.recall import query_vector, search
from benchmarks.notes import NOTES
from tests.harness import contents, ids

GERMAN = ["Ich wohne seit Mai in Leipzig", "Meine Katze ist krank", "Der Zug war zu spät"]


class Compressed:
    """The real model, with every cosine squeezed into the range from 0.8 to 1."""

    name = "compressed"

    def __init__(self, embedder):
        self.real, self.fits = embedder, embedder.fits

    async def embed(self, texts, purpose):
        vectors = await self.real.embed(texts, purpose)
        return unit_rows(np.pad(vectors, [(0, 0), (0, 1)], constant_values=2))


def test_a_model_that_finds_all_texts_alike_gives_the_same_answers(service, monkeypatch):
    def answers():
        api = service.register()
        api.batch(list(NOTES))
        queries = "who looks after my teeth?", "Who won the Battle of Hastings?"
        return [api.recall(query) for query in queries]

    for module in (search, query_vector):
        monkeypatch.setattr(module, "adapter_for", lambda _: None)  # only the real model has one
    (usual, nothing) = answers()
    monkeypatch.setattr(service.runtime, "embedder", Compressed(service.runtime.embedder))
    (squeezed, nothing_again) = answers()
    assert ids(squeezed)[0] == ids(usual)[0] and nothing == nothing_again == []
    assert squeezed[0]["relevance"] == pytest.approx(usual[0]["relevance"], abs=0.02)


class Chatty(Compressed):
    """As in E5 models, whatever chats or asks is near every query."""

    async def embed(self, texts, purpose):
        style = [[0.7 * (purpose == "query" or "?" in text)] for text in texts]
        return unit_rows(np.hstack([await self.real.embed(texts, purpose), style]))


def test_a_model_that_hears_style_still_finds_answers_and_gives_none(service, monkeypatch):
    monkeypatch.setattr(service.runtime, "embedder", Chatty(service.runtime.embedder))
    api, dentist = service.register(), "The dentist is Dr Havel on Mill Street"
    api.batch([dentist, "how long do I roast a chicken?", "can you fix the printer?", "any films?"])
    assert contents(api.recall("who looks after my teeth?"))[0] == dentist
    assert api.recall("Which university did I go to?") == []
    assert api.recall(dentist)[0]["relevance"] > 0.9


@pytest.mark.parametrize(
    "text", [*GERMAN, "我的猫喜欢吃鱼", "Je ne mange pas de viande", "Tengo una cita el lunes"]
)
def test_other_languages_are_noticed(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text", ["I parked the van in Los Angeles", "Yang Wen email", "git push --force", "🙂", ""]
)
def test_english_and_code_are_not_foreign(text):
    assert not is_foreign(text)


def test_a_store_in_another_language_is_told_how_to_switch(api):
    api.batch(list(NOTES)[:5])
    assert api.ok("GET", "/stats")["language_advice"] is None
    api.batch(GERMAN)
    assert "reembed --model multilingual" in api.ok("GET", "/stats")["language_advice"]


def test_a_larger_store_is_sampled_once_in_a_while_and_for_each_end_user(service, api):
    def advice(**filters):
        return api.ok("GET", "/stats", params=filters)["language_advice"]

    api.batch([f"Parcel {n} is in the hall" for n in range(SAMPLE)])
    assert advice() is None
    api.batch(
        [{"content": f"{text} {n}", "related_user": "ute"} for text in GERMAN for n in range(7)]
    )
    assert advice() is None and "100%" in advice(related_user="ute")
    service.clock.advance(seconds=KEPT_FOR.total_seconds())
    assert "35%" in advice()


def test_one_command_switches_to_a_model_that_reads_other_languages(start_service, tmp_path):
    old = start_service(data_dir=tmp_path)
    api = old.register()
    api.batch([*GERMAN, "我在医院当护士"])
    assert api.recall("Welches Haustier habe ich?") == []

    settings = old.settings
    variables = {"DATABASE_URL": settings.database_url, "REDIS_URL": settings.redis_url}
    environment = os.environ | {f"REVERIE_{name}": str(url) for name, url in variables.items()}
    command = [sys.executable, "-m", "app.cli", *SWITCH.split()[1:], "--data-dir", str(tmp_path)]
    environment |= dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA"), str(tmp_path))
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and "Embedded 4 memories" in done.stdout, done.stderr

    new = start_service(beside=old, data_dir=tmp_path).api(api)
    assert ids(new.recall("Welches Haustier habe ich?"))[0] == 2
    assert (
        ids(new.recall("我的职业是什么？"))[0] == ids(new.recall("What is my profession?"))[0] == 4
    )
    assert new.ok("GET", "/stats")["language_advice"] is None
