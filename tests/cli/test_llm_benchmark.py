import json
from argparse import Namespace

import pytest

from benchmarks import llm as benchmark
from tests.harness import Api

LOCOMO = {
    "sample_id": "talk",
    "conversation": {
        "session_1_date_time": "1:56 pm on 8 May, 2023",
        "session_1": [{"speaker": "Ida", "dia_id": "D1:1", "text": "Is Miso not a fine cat?"}],
    },
    "qa": [
        {"question": "Which cat?", "answer": "the cat Miso", "evidence": ["D1:1"], "category": 4},
        {"question": "Which dog?", "evidence": ["D1:1"], "category": 5},
    ],
}


@pytest.mark.parametrize(
    ("text", "cause"), [("", "needs people"), ('{"user": "a", "turns": [{}]}', "'text' is missing")]
)
def test_a_faulty_file_is_refused_before_anything_starts(tmp_path, text, cause):
    (path := tmp_path / "lives.jsonl").write_text(text)
    with pytest.raises(SystemExit, match=cause):
        benchmark.read(path, benchmark.read_lives)


def test_it_scores_the_profile_and_the_answers(start_service, chat_server, tmp_path):
    chat_server.reset()
    service = start_service(
        with_worker=True, extract_facts=True, extract_delay=0, **chat_server.settings()
    )
    fact = {"number": 1, "memory_id": 1, "quote": "a fine cat", "text": "Pet.", "topic": "other"}
    answer = {"answer": "Miso", "citations": [{"memory_id": 1, "quote": "Miso"}], "lookups": []}
    chat_server.replies = {
        "facts": lambda data: {"facts": [fact], "changes": []},
        "answer": lambda data: answer | ({"answer": None} if "dog" in data["question"] else {}),
    }
    (tmp_path / "locomo.json").write_text(json.dumps([LOCOMO]))
    (person,) = benchmark.read_locomo(tmp_path / "locomo.json")
    person.labels = {"current": [{"says": "fine cat"}, {"says": "never said"}]}
    tenant = Api(service.url, service.register().key)
    tenant.base_url = service.url
    scores = benchmark.measure(tenant, [person], True, Namespace(patience=60, questions=None))
    assert scores["Profile: current shown"] == [True, False]
    assert scores["Answers: word F1"] == [2 / 3]
    assert scores["Answers: cite the evidence"] == [True]
    assert scores["Answers: null when nothing was said"] == [True]
    assert scores["Extraction: output tokens for 100 turns"][0] > 0
