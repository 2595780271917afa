import pytest
from reverie_client import Forbidden, Invalid, NotFound

from tests.harness import contents


def test_a_view_reaches_nothing_of_another_users(client):
    ann, bob = client.user("Ånn %41/ "), client.user("bob")
    theirs = bob.store("Bob met Ida Novak in Oslo", session="s")["id"]
    bob.set_state("plan", 1)
    mine = ann.store("Ann has a cat")
    assert mine["related_user"] == "Ånn %41/ "
    imported, dream = bob.import_file(b"Bob bakes bread", "bob.txt"), bob.dream()
    for call in (ann.get, ann.history, ann.forget, ann.reinstate, ann.delete):
        with pytest.raises(NotFound):
            call(theirs)
    for call in (
        lambda: ann.update(theirs, content="Changed"),
        lambda: ann.link(mine["id"], theirs, "relates"),
        lambda: ann.store("Replaced", supersedes=theirs),
        lambda: ann.get_entity(next(bob.iter_entities())["id"]),
        lambda: ann.get_conversation(next(bob.iter_conversations())["id"]),
        lambda: ann.get_state("plan"),
    ):
        with pytest.raises(NotFound):
            call()
    for call in (
        lambda: ann.user("bob"),
        lambda: ann.recall("Oslo", related_user="bob"),
        lambda: ann.list_memories(related_user=None),
        lambda: ann.update(mine["id"], related_user="bob"),
        lambda: ann.store_batch([{"content": "Planted", "related_user": "bob"}]),
        lambda: ann.create_key("wider", related_user="bob"),
        lambda: ann.erase_user("bob"),
        lambda: ann.get_import(imported["id"]),
        lambda: ann.undo_import(imported["id"]),
        lambda: ann.undo_dream(dream["id"]),
        ann.list_imports,
        ann.take_snapshot,
    ):
        with pytest.raises(Forbidden):
            call()
    assert ann.hydrate([theirs])["memories"] == ann.list_keys()["keys"] == []
    assert contents(ann.recall("Oslo cat")["memories"]) == ["Ann has a cat"]
    assert b"Oslo" not in b"".join(ann.export())
    assert next(ann.events(after=0))["id"] == mine["id"]
    assert bob.undo_import(imported["id"]) == {"deleted": 1}
    assert client.get(theirs)["version"] == 1


@pytest.mark.parametrize("missing", [None, "", "  ", 0])
def test_a_view_needs_a_user(client, missing):
    with pytest.raises(Invalid):
        client.user(missing)


def test_the_header_never_widens_a_key(api):
    confined = api.with_key(related_user="ann")
    assert confined.get("/memories", headers={"Reverie-User": "bob"}).status_code == 403
    assert api.get("/memories", headers={"Reverie-User": ""}).status_code == 422


def said(client):
    return [(m["speaker"], m["content"]) for m in client.iter_memories(limit=100)][::-1]


def test_a_growing_chat_is_stored_once_with_its_repeats(client):
    turns = [("user", "yes"), ("assistant", "Sure?"), ("user", "yes"), ("assistant", "yes")]
    chat = [{"role": role, "content": text} for role, text in turns]
    for end in (0, 1, 3, 3, 4):
        client.store_messages(chat[:end], session="s")
    chat.insert(0, {"role": "system", "content": "Be brief"})
    again = client.store_messages(chat, session="s") | client.store_messages(chat[2:], session="s")
    assert all(result["deduplicated"] for result in again["results"])
    assert said(client) == turns
    with pytest.raises(Invalid, match="session"):
        client.store_messages(chat)


def test_only_text_is_kept_and_ids_tell_repeats_apart(client):
    blocks = [{"type": "text", "text": "Look"}, {"type": "tool_result", "content": "secret"}]
    chat = [
        {"role": "user", "content": blocks},
        {"role": "assistant", "content": None, "tool_calls": []},
        {"role": "tool", "content": "secret"},
    ]
    client.store_messages(chat, session="s")
    for n in (0, 1, 1):
        client.store_messages([{"id": n, "role": "user", "content": "ok"}], session="s")
    assert said(client) == [("user", "Look"), ("user", "ok"), ("user", "ok")]


def test_a_long_chat_and_a_long_turn_are_split_without_loss(client, network):
    chat = [{"role": "user", "content": "ok"}] * 101
    chat.append({"role": "user", "content": "start" + " " * 100_000 + "end"})
    assert len(client.store_messages(chat, session="s")["results"]) == 103
    assert len(network.requests) == 2
    assert "".join(text for _, text in said(client)) == "".join(contents(chat))
