"""The benchmarks that CI does not run can read the exams that they use by default."""

import pytest

from benchmarks import facts


def test_each_default_life_has_every_kind_of_label():
    lives = [facts.read_life(line) for path in facts.LABELLED for line in facts.read_lines(path)]
    assert lives
    assert all(life[kind] for life in lives for kind in facts.LABELS)


def test_lives_without_labels_are_refused_before_a_server_starts(monkeypatch):
    monkeypatch.setattr("sys.argv", ["facts", "--lives", str(facts.EXAM / "twins.jsonl")])
    with pytest.raises(SystemExit, match="the field 'current' is missing"):
        facts.main()
