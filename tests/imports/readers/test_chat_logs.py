from datetime import UTC, datetime

import pytest

from app.core.errors import Invalid
from tests.imports.readers.samples import MARCH_1, WHEN, jsonl, load, zipped

EVENING = datetime(2025, 5, 19, 21, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    "start",
    [
        "19/05/2025, 21:05 - ",
        "5/19/25, 9:05\u202fPM - ",
        "19/5/25 9:05 p.\xa0m. - ",
        "19.05.25, 21:05 - ",
        "19-05-2025 21:05 - ",
        "2025/05/19 下午9:05 - ",
        "[19/05/2025, 21:05:00] ",
        "\u200e[5/19/25, 9:05:00\u202fPM] ",
        "[2025-05-19, 9:05:00 PM] ",
        "[19.5.2025 klo 21.05.00] ",
    ],
)
def test_whatsapp_is_read_in_each_phones_spelling(start):
    result = load(f"{start}Ida Berg: Bring:\nrope\n\nand tar\r\n{start}Bo: Will do\r\n", "chat.txt")
    assert result.turns == [("Ida Berg", "Bring:\nrope\n\nand tar"), ("Bo", "Will do")]
    assert (result.format, result.memories[0].occurred_at) == ("whatsapp", EVENING)


def test_whatsapp_counts_what_nobody_wrote_and_starts_a_session_after_a_pause():
    android = """19/05/2025, 09:00 - Messages and calls are end-to-end encrypted.
19/05/2025, 09:00 - Bo changed the subject to "Trip: Oslo"
19/05/2025, 09:01 - Bo: <Media omitted>
19/05/2025, 09:01 - Bo: IMG-1.jpg (file attached)
The new sail
19/05/2025, 09:02 - Ida: Yes <This message was edited>
19/05/2025, 09:02 - Ida: Yes
19/05/2025, 09:03 - Bo: This message was deleted
20/05/2025, 09:00 - Bo: Morning
"""
    result = load(android, "WhatsApp Chat with Bo (1).txt", me="ida", timezone="Europe/Oslo")
    assert result.turns == [
        ("Bo", "The new sail"),
        ("user", "Yes"),
        ("user", "Yes"),
        ("Bo", "Morning"),
    ]
    sail, yes, again, morning = result.memories
    assert sail.session == yes.session != morning.session and yes.source_id != again.source_id
    assert (morning.occurred_at.hour, morning.metadata) == (7, {"conversation": "Bo"})
    assert len(result.reasons) == 5
    ios = "[19/05/2025, 09:00:00] Trip: \u200eBo added you\n"
    ios += "\u200e[19/05/2025, 09:01:00] Bo: \u200eimage omitted\n"
    ios += "[19/05/2025, 09:02:00] ~\u202fAl: Nice\n"
    result = load(zipped({"_chat.txt": ios}), "WhatsApp Chat - Trip.zip")
    assert (result.turns, len(result.reasons)) == ([("Al", "Nice")], 2)
    assert result.memories[0].metadata == {"conversation": "Trip"}


def test_whatsapps_order_of_day_and_month_is_settled_by_the_file_or_asked_for():
    def log(*days):
        return "".join(f"{day}/2025, 09:00 - Bo: Hi\n" for day in days)

    assert load(log("01/02", "13/02")).memories[0].occurred_at.month == 2
    assert load(log("01/11", "02/03")).memories[0].occurred_at.month == 1
    with pytest.raises(Invalid, match="01/02/2025 is ambiguous; set date_order"):
        load(log("01/02", "03/04"))
    assert load(log("01/02", "03/04"), date_order="dmy").memories[0].occurred_at.month == 2


def test_a_diary_with_dated_lines_is_no_chat():
    assert load("19/05/2025, 09:00 - Rowed\n20/05/2025, 09:00 - Rested\n").format == "notes"


def test_slack_gives_names_times_threads_and_plain_text():
    def said(ts, user, text, **more):
        return {"type": "message", "ts": f"17723556{ts}.000000", "user": user, "text": text} | more

    day = [
        said("00", "U1", "<@U2> see <https://example.com|the plan> in <#C1|ops> &amp; <!here>"),
        said("01", "U2", "<@U2> has joined the channel", subtype="channel_join"),
        said("02", "U2", "Done", thread_ts="1772355600.000000", files=[{"name": "a.png"}]),
    ]
    day[0]["attachments"] = [{"fallback": "A preview of the plan"}]
    users = [
        {"id": "U1", "name": "ida", "profile": {"real_name": "Ida"}},
        {"id": "U2", "name": "bo"},
    ]
    export = {"x/general/2026-03-01.json": day, "x/users.json": users, "x/channels.json": []}
    result = load(zipped(export), me="Bo")
    assert result.turns == [
        ("Ida", "@bo see the plan (https://example.com) in #ops & @here"),
        ("user", "Done"),
    ]
    first, reply = result.memories
    assert (result.format, first.occurred_at) == ("slack", MARCH_1)
    assert first.metadata == {"conversation": "#general"} and first.session != reply.session
    assert len(result.reasons) == 5


def test_telegram_is_read_as_one_chat_or_a_whole_account():
    def said(number, text, **more):
        time = {"date": "2026-03-01T10:00:00", "date_unixtime": "1772355600"}
        return {
            "id": number,
            "type": "message",
            **time,
            "from": "Ida",
            "from_id": "user7",
            "text": text,
        } | more

    link = {"type": "text_link", "text": "this", "href": "https://example.com"}
    messages = [said(1, ["See ", link]), said(2, "", photo="a.jpg"), said(3, "", type="service")]
    chat = {"name": "Bo", "id": 5, "messages": [*messages, said(4, "I sail", forwarded_from="Al")]}
    result = load(chat, "result.json")
    assert result.turns == [("Ida", "See this (https://example.com)"), ("Al", "I sail")]
    assert (result.format, len(result.reasons)) == ("telegram", 2)
    assert result.memories[0].occurred_at == MARCH_1
    account = {"personal_information": {"user_id": 7}, "contacts": {"list": [{}]}}
    whole = load(account | {"chats": {"about": "", "list": [chat]}}, "result.json")
    assert ([m.speaker for m in whole.memories], len(whole.reasons)) == (["user", "Al"], 3)
    assert whole.memories[0].source_id == result.memories[0].source_id


def test_a_claude_code_transcript_gives_its_turns():
    def record(number, role, content):
        about = {"uuid": f"u{number}", "sessionId": "s", "timestamp": WHEN}
        return {"type": role, "message": {"role": role, "content": content}} | about

    transcript = jsonl(
        {"type": "summary", "summary": "Tests", "leafUuid": "u3"},
        record(1, "user", "Use pytest<system-reminder>Hidden</system-reminder>"),
        record(2, "assistant", [{"type": "tool_use", "name": "Bash"}]),
        record(3, "assistant", [{"type": "text", "text": "I will."}]),
    )
    result = load(transcript, "s.jsonl")
    assert result.turns == [("user", "Use pytest"), ("assistant", "I will.")]
    first = result.memories[0]
    assert (first.source, first.session, first.source_id) == ("claude-code", "s", "u1")
    assert (first.occurred_at, len(result.reasons)) == (MARCH_1, 2)


def test_a_codex_transcript_gives_each_turn_once():
    def record(kind, **payload):
        return {"timestamp": WHEN, "type": kind, "payload": payload}

    def item(role, text):
        kind = "input_text" if role == "user" else "output_text"
        return record(
            "response_item", type="message", role=role, content=[{"type": kind, "text": text}]
        )

    newer = {"type": "AgentMessage", "id": "m1", "content": [{"type": "Text", "text": "Done."}]}
    transcript = jsonl(
        record("session_meta", id="s9", cwd="/shop"),
        item("user", "<environment_context>zsh</environment_context>"),
        item("user", "Use pytest"),
        record("event_msg", type="user_message", message="Use pytest"),
        record("event_msg", type="agent_message", message="I will."),
        item("assistant", "I will."),
        record("event_msg", type="item_completed", item=newer),
    )
    result = load(transcript, "rollout.jsonl")
    assert result.turns == [
        ("user", "Use pytest"),
        ("assistant", "I will."),
        ("assistant", "Done."),
    ]
    assert (result.format, result.memories[0].session) == ("codex", "s9")
