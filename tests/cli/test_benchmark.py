import json

import pytest

from benchmarks import corpus, end_to_end, lives


def test_the_metric_counts_evidence_in_the_first_ten():
    question = corpus.Question(q="?", evidence=["first", "repeat", "eleventh", "missed"])
    stored = {"first": 1, "repeat": 1, "eleventh": 11, "missed": 12}
    assert corpus.evidence_recall(question, range(1, 12), stored) == 0.5


def test_the_end_to_end_benchmark_runs(url, tmp_path, capsys):
    history = {
        "corpus": "ida",
        "memories": [
            {"id": "a", "text": "I keep bees", "speaker": "Ida", "at": "2024-03-01T09:00:00Z"},
            {"id": "b", "text": "The boiler was serviced", "session": None},
        ],
        "questions": [
            {"q": "Who keeps bees?", "evidence": ["a"]},
            {"q": "Who keeps goats?", "evidence": ["never stored"]},
            {"q": "Who keeps hens?", "evidence": [], "category": "unanswerable"},
        ],
    }
    path = tmp_path / "ida.jsonl"
    path.write_text(json.dumps(history))
    assert end_to_end.run(corpus.read(path), url)
    printed = capsys.readouterr().out
    assert "recall@10 over REST: 0.500 (2 questions)" in printed
    assert "recall@10 over MCP: 0.500 (2 questions)" in printed


@pytest.mark.parametrize(
    ("kind", "found", "earned"),
    [
        ("current", [9, 2, 1], 1),
        ("current", [1, 2], 0),
        ("fact", [1, 2], 1),
        ("fact", [7, 8, 9, 2], 0),
        ("implicit", [7, 8, 9, 2], 1),
        ("never", [], 1),
        ("never", [9], 0),
    ],
)
def test_each_kind_of_natural_question_has_its_rule(kind, found, earned):
    question = corpus.Question(q="?", category=kind, evidence=["new"], stale=["old"])
    assert lives.score(question, found, {"old": 1, "new": 2}) == earned
