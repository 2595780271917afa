"""Listing by tag, which looks up a rare one and scans for a common one."""

import pytest

from tests.harness import contents


@pytest.mark.parametrize("few", [0, 2000])
def test_a_tag_is_found_in_any_case_and_follows_an_edit(service, api, monkeypatch, few):
    monkeypatch.setattr("app.memories.selection.FEW", few)
    tags = ["Сад", "Дом", "İzmir", "Garden"]
    api.batch({"content": tag, "tags": [tag, tag.upper(), "all"]} for tag in tags)
    for asked, found in (("сад", "Сад"), ("İZMIR", "İzmir"), ("gARDEN", "Garden")):
        assert contents(api.memories(tags=asked)) == [found]
        assert contents(api.memories(all_tags=["ALL", asked])) == [found]
    api.ok("PATCH", "/memories/4", json={"tags": ["Shed"]})
    assert contents(api.memories(tags="shed")) == ["Garden"] and not api.memories(tags="garden")
    api.ok("DELETE", "/memories/4")
    assert service.tables_holding("shed", api) == set()
