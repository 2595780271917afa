import json
from datetime import timedelta

import pytest

from app.core.errors import Invalid
from tests.imports.readers import samples
from tests.imports.readers.samples import MARCH_1, WHEN, activity, chat, load, said, zipped


def test_a_chatgpt_turn_keeps_speaker_conversation_order_and_time():
    result = load(samples.CHATGPT, "conversations.json")
    assert result.format == "chatgpt"
    assert result.turns == [("user", "Where is the café?"), ("assistant", "In Malmö.")]
    last = result.entries[1]
    assert last.position == "conversations.json, conversation 1, message 2"
    assert (last.memory.session, last.memory.source_id) == ("c1", "c1-2")
    assert last.memory.occurred_at == MARCH_1 + timedelta(seconds=2)
    assert last.memory.metadata == {"conversation": "Trip"}


def test_one_bare_conversation_reads_like_a_list_of_one():
    assert load(samples.CHATGPT[0]).memories == load(samples.CHATGPT).memories


def test_a_later_export_repeats_the_earlier_turns_exactly():
    first = said("user", "Hello", create_time=None)
    later = [chat(said("user", "New"), id="c2"), chat(first, said("assistant", "Hi"))]
    assert load([chat(first)], "a.json").memories[0] in load(later, "b.json").memories


@pytest.mark.parametrize(
    ("current", "answer"), [("c1-2", "Old"), ("again", "New"), (None, "New"), ("gone", "New")]
)
def test_the_current_branch_is_read_or_else_the_newest(current, answer):
    branched = chat(said("user", "Ask"), said("assistant", "Old"), current_node=current)
    newer = said("assistant", "New", create_time=MARCH_1.timestamp() + 9)
    branched["mapping"] = {"again": {"message": newer, "parent": "c1-1"}} | branched["mapping"]
    result = load([branched])
    assert (result.texts, len(result.reasons)) == (["Ask", answer], 1)


def test_a_cycle_of_parents_ends():
    looped = chat(said("user", "One"), said("assistant", "Two"), current_node=None)
    looped["mapping"]["c1-0"]["parent"] = "c1-2"
    assert load([looped]).texts == ["One", "Two"]


def test_only_speech_is_kept_and_the_rest_is_counted():
    spoken = ["Look", {"content_type": "image_asset_pointer"}, {"text": "Heard"}]
    talk = chat(
        said("system", ""),
        said("user", content={"content_type": "multimodal_text", "parts": spoken}),
        said("assistant", "search()", recipient="web"),
        said("tool", "Results"),
        said("assistant", content={"content_type": "thoughts"}),
        said("user", "Unseen", metadata={"is_visually_hidden_from_conversation": True}),
    )
    result = load([talk, chat(said("user", "Private"), is_do_not_remember=True)])
    assert result.texts == ["Look\n\nHeard"]
    assert len(set(result.reasons)) == 6


def test_saved_memories_and_custom_instructions_are_kept():
    wrapped = "The user provided the following:\n```I am a nurse```"
    context = said(
        "user",
        content={"content_type": "user_editable_context", "user_profile": wrapped},
        metadata={
            "is_visually_hidden_from_conversation": True,
            "user_context_message_data": {"about_model_message": "Be brief"},
        },
    )
    saved = said("assistant", "Has a dog", recipient="bio")
    memories = load([chat(context, saved), chat(context, id="c2")]).memories
    assert [(memory.type, memory.content) for memory in memories[:3]] == [
        ("semantic", "I am a nurse"),
        ("procedural", "Be brief"),
        ("semantic", "Has a dog"),
    ]
    assert memories[3:] == memories[:2]


def test_one_null_field_loses_nothing_else():
    result = load(
        [
            chat(said("user", "One"), title=None),
            chat(said("user", "Two", create_time=None), create_time=None),
            chat(said("user", {"text": None}), said("assistant", "Three")),
            chat(mapping=None),
            None,
        ]
    )
    assert result.texts == ["One", "Two", "Three"]
    assert result.reasons == ["has no text", "has no messages", "has no text"]


def test_shards_are_read_in_order_and_their_companions_counted():
    archive = {
        "conversations-001.json": [chat(said("user", "Two"), id="c2")],
        "conversations-000.json": [chat(said("user", "One"))],
        "shared_conversations.json": [{"id": "s", "conversation_id": "c1", "title": "Trip"}],
        "message_feedback.json": [{"id": "f", "content": "{}"}],
        "user.json": {"email": "ida@example.com"},
        "chat.html": "<html><body>One</body></html>",
        "file-1.png": b"\x89PNG",
    }
    result = load(zipped(archive))
    assert (result.format, result.texts) == ("chatgpt", ["One", "Two"])
    assert result.reasons == ["comes with the export, and holds no conversation"] * 5


def test_a_claude_export_gives_conversations_memories_and_projects():
    saved = {"conversations_memory": "**Work**\n\nBakes.", "project_memories": {"p": "Uses rye."}}
    project = {"uuid": "p", "name": "Bakery", "description": "A shop", "created_at": WHEN}
    project |= {"prompt_template": "Use grams", "docs": [{"uuid": "d", "content": "Rye: 500 g"}]}
    archive = {
        "conversations.json": samples.CLAUDE,
        "memories-000.zip": zipped({"memories/account.json": saved}),
        "projects.json": [project],
        "users.json": [{"uuid": "u", "full_name": "Ida"}],
    }
    result = load(zipped(archive))
    assert (result.format, len(result.reasons)) == ("claude", 2)
    assert result.turns[:2] == [("user", "Rye or crème?"), ("assistant", "Rye.")]
    assert {(m.session, m.occurred_at) for m in result.memories[:2]} == {("k1", MARCH_1)}
    assert result.texts[2:] == ["Bakes.", "Uses rye.", "A shop", "Use grams", "Rye: 500 g"]
    assert result.memories[2].tags == ["saved-memory", "Work"]
    assert result.memories[5].type == "procedural"


@pytest.mark.parametrize("log", [samples.GEMINI, samples.GEMINI_PAGE], ids=["json", "html"])
def test_gemini_activity_becomes_a_conversation_oldest_first(log):
    result = load(log)
    assert result.format == "gemini"
    assert result.turns == [
        ("user", "Weather in Oslo?"),
        ("assistant", "- Snow\n- Ice"),
        ("user", "And in Genève?"),
        ("assistant", "Rain & wind."),
    ]
    assert result.memories[0].occurred_at == MARCH_1
    assert result.memories == load(samples.GEMINI).memories
    assert len({memory.session for memory in result.memories}) == 1


def test_gemini_sessions_follow_links_and_pauses():
    result = load(
        [
            activity("Prompted C", "2026-03-02T09:00:00Z"),
            activity("Prompted B", "2026-03-01T09:01:00Z", titleUrl="//gemini.google.com/app/f00d"),
            activity("Gefragt\xa0A"),
            activity("Used an extension"),
            activity("Searched for rye", header="Search", products=["Search"]),
        ]
    )
    assert [(memory.content, memory.session) for memory in result.memories] == [
        ("A", "gemini-20260301T090000Z"),
        ("B", "f00d"),
        ("C", "gemini-20260302T090000Z"),
    ]
    assert len(result.reasons) == 2


@pytest.mark.parametrize(
    "stamp",
    [
        "Mar 1, 2026, 4:00:00\u202fAM EST",
        "1 Mar 2026, 11:00:00 GMT+02:00",
        "01.03.2026, 10:00:00 MEZ",
        "1 mars 2026, 10:00:00 CET",
        "1 мар. 2026 г., 12:00:00 MSK",
        "2026/03/01 18:00:00 JST",
    ],
)
def test_a_gemini_page_is_dated_in_its_own_language(stamp):
    (memory,) = load(samples.activity_page(("Prompted\xa0One<br>Two", stamp, ""))).memories
    assert (memory.content, memory.occurred_at) == ("One\nTwo", MARCH_1)


def test_a_gemini_workspace_chat_is_json_whatever_its_name():
    said = [{"user_turn": {"prompt": "Hi"}}, {"system_turn": {"text": [{"data": "Hello"}]}}]
    saved = {"title": "Greeting", "creation_time": WHEN, "conversation_turns": said}
    assert load(saved, "conversation_1.txt").turns == [("user", "Hi"), ("assistant", "Hello")]


def test_chatgpts_answers_read_as_the_user_saw_them():
    cited = (
        'Row on \ue200entity\ue202["place","Lake Siljan",0]\ue201 in June.'
        " \ue200cite\ue202turn1search4\ue201 It is calm.【3†source】"
    )
    draft = json.dumps({"name": "Kit", "type": "document", "content": "Two oars."})
    talk = chat(
        said("assistant", cited), said("assistant", draft, recipient="canmore.create_textdoc")
    )
    assert load([talk]).texts == ["Row on Lake Siljan in June. It is calm.", "Kit\n\nTwo oars."]


def test_chatgpts_privacy_portal_zip_is_opened():
    inner = zipped({"conversations.json": samples.CHATGPT})
    outer = {"User Online Activity/Conversations_u7-chatgpt-0001.zip": inner, "report.pdf.sig": "x"}
    assert load(zipped(outer)).memories == load(samples.CHATGPT).memories


def test_claudes_last_branch_is_read_with_what_was_pasted():
    def message(uuid, parent, text, **more):
        return {"uuid": uuid, "parent_message_uuid": parent, "sender": "human", "text": text} | more

    pasted = {
        "attachments": [{"extracted_content": "Rye: 500 g"}],
        "files": [{"file_name": "a.png"}],
    }
    messages = [
        message("a", "0", "Bake"),
        message("b", "a", "Old"),
        message("c", "a", "New", **pasted),
    ]
    result = load([{"uuid": "k", "chat_messages": messages}])
    assert (result.texts, len(result.reasons)) == (["Bake", "New", "Rye: 500 g"], 2)
    shown = {"uuid": "k", "chat_messages": messages, "current_leaf_message_uuid": "b"}
    assert load([shown]).texts == ["Bake", "Old"]


def test_claudes_memory_files_are_read_and_its_manifest_says_what_to_download():
    saved = {"memory_files": [{"path": "/work.md", "content": "Bakes.", "updated_at": WHEN}]}
    (memory,) = load(zipped({"memories/account.json": saved})).memories
    assert (memory.content, memory.occurred_at) == ("Bakes.", MARCH_1)
    with pytest.raises(Invalid, match="download the zips"):
        load({"files": [{"url": "https://example.com/conversations-000.zip"}]}, "manifest-7.json")


def test_gemini_keeps_list_numbers_and_takes_no_log_line_for_a_prompt():
    steps = activity("Prompted How?", answer="<ol><li><p>Mix</p><li>Bake</ol><ul><li>Eat</ul>")
    result = load([activity("Rated a response"), steps])
    assert (result.texts, len(result.reasons)) == (["How?", "1. Mix\n\n2. Bake\n\n- Eat"], 1)
