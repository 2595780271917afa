import pytest

from tests.facts.extraction.reading import Reader


@pytest.fixture
def reader(service, llm, monkeypatch):
    monkeypatch.setattr(service.settings, "extract_facts", True)
    monkeypatch.setattr(service.settings, "auto_dream", False)
    return Reader(llm)
