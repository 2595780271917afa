from datetime import UTC, datetime, timedelta

import pytest

from benchmarks.notes import NOTES
from tests.harness import contents, ids

NOW = "2025-06-11T12:00:00Z"


def ask(api, query, **fields):
    return api.recall(query, track_access=False, **fields)


def ago(days):
    return (datetime.now(UTC) - timedelta(days)).isoformat()


def chat(*turns, session="s", **fields):
    pairs = (turn.split(": ", 1) for turn in turns)
    return [{"speaker": who, "content": said, "session": session, **fields} for who, said in pairs]


@pytest.fixture(scope="module")
def notes(shared_service):
    api = shared_service.register()
    api.batch(list(NOTES))
    return api


def test_notes_are_found_first(notes):
    missed = [query for note, query in NOTES.items() if contents(ask(notes, query))[:1] != [note]]
    assert len(missed) <= 2, missed


@pytest.mark.parametrize(
    "query", ["quantum chromodynamics", "Who won the Battle of Hastings?", "xqzvk", "火山爆发"]
)
def test_an_unrelated_query_finds_nothing(notes, query):
    assert ask(notes, query) == []


def test_relevance_does_not_make_the_best_of_a_bad_lot_look_good(notes):
    exact, paraphrase, loose = (
        ask(notes, query)[0]["relevance"]
        for query in ("The user's blood type is O negative", "who looks after my teeth?", "pets")
    )
    assert exact > 0.95 and 0.2 < paraphrase < 0.7 and loose < 0.3


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("in March", 1),
        ("last week", 3),
        ("on 3 May 2025", 2),
        ("on 2025-05-03", 2),
        ("on 03.05.2025", 2),
    ],
)
def test_a_date_in_the_query_picks_among_like_memories(api, query, expected):
    days = ["2025-03-12", "2025-05-03", "2025-06-04", "2025-06-10"]
    api.batch([{"content": "Had lunch with the design team", "occurred_at": day} for day in days])
    assert ids(ask(api, f"Who did I have lunch with {query}?", now=NOW))[0] == expected


def test_a_date_in_a_memory_is_relative_to_when_it_occurred(api):
    api.store("I saw the doctor two months ago", occurred_at="2025-05-20")
    api.store("I saw the doctor yesterday", occurred_at="2025-05-21")
    assert ids(ask(api, "seeing the doctor in March", now=NOW))[0] == 1


def test_a_date_alone_finds_what_occurred_then(api):
    api.store("Repotted the ferns", occurred_at="2025-06-03")
    api.store("Fixed the tap", occurred_at="2025-01-03")
    assert ids(ask(api, "What happened last week?", now=NOW))[0] == 1
    assert ask(api, "quantum chromodynamics last week", now=NOW) == []


def test_an_old_allergy_beats_yesterdays_small_talk(api):
    api.store("I am allergic to peanuts", occurred_at=ago(365), importance=0.3)
    talk = ["I had a lovely lunch", "The food at the party was great", "I love Thai food, do you?"]
    api.batch([{"content": said, "occurred_at": ago(1), "importance": 0.9} for said in talk])
    assert ids(ask(api, "Do I have any food allergies?"))[0] == 1


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"importance": 0.7}, {"importance": 0.4}),
        ({"occurred_at": ago(2)}, {"occurred_at": ago(20)}),
        ({"occurred_at": ago(400)}, {"occurred_at": ago(900)}),
        ({"tags": ["deploy"]}, {"tags": ["misc"]}),
    ],
)
def test_importance_age_and_tags_break_ties(api, better, worse):
    note = {"content": "Deploy with the blue script"}
    api.batch([note | better | {"source_id": "a"}, note | worse | {"source_id": "b"}])
    assert ids(ask(api, "how to deploy")) == [1, 2]


def test_a_later_change_leads_what_it_changes(api):
    api.store("Ida works at Norco", occurred_at="2025-01-10")
    api.store("Ida now works at Brel", occurred_at="2025-06-10")
    assert ids(ask(api, "Where does Ida work?")) == [2, 1]
    assert ids(ask(api, "Ida at Norco"))[0] == 1


LOOKALIKES = {
    "ERR_CONN_4012": ["ERR_CONN_4013 is a conn err, like 4012"],
    "user_id": ["Each user has an id", "The user_name column"],
    "src/app/main.py": ["The main app is in src/main/app.py"],
    "v2.3.1": ["We released v2.1.3", "We released v2.3.10"],
    "C++": ["I write C", "I write C#"],
}


@pytest.mark.parametrize("token", LOOKALIKES)
def test_developers_tokens_are_found_exactly(api, token):
    api.store(f"In Tuesday's long review somebody brought up {token} again", occurred_at=ago(200))
    api.batch(LOOKALIKES[token])
    assert ids(ask(api, token))[0] == ids(ask(api, f"what do we know about {token}?"))[0] == 1


ABROAD = {
    "Die Wohnung in München hat einen Balkon": "Welche Wohnungen haben Balkone?",
    "Der Zahnarzt hat am Freitag keinen Termin": "Zahnarzt Termine",
    "Моя кошка боится пылесоса": "Чего боятся кошки?",
    "Отчёт нужно сдать в пятницу": "когда сдавать отчеты",
    "下周三在杭州开预算会议": "预算会议是什么时候？",
    "我的猫喜欢吃鱼": "猫",
    "来月、京都へ旅行します": "京都の旅行はいつですか",
    "パスワードは金庫の中です": "金庫",
}


def test_other_languages_are_found_by_their_words_and_only_so(api):
    api.batch(list(ABROAD))
    for note, query in ABROAD.items():
        assert contents(ask(api, query))[0] == note
    assert ask(api, "квантовая физика") == ask(api, "火山爆发是什么？") == []


def test_a_reply_is_found_by_the_question_that_it_answers(api):
    api.batch(chat("Bo: Which instrument do you play?", "Ida: The oboe, since I was nine."))
    api.batch(chat("Ida: The weather is awful.", "Bo: It is.", session="other"))
    assert ids(ask(api, "Which instrument does Ida play?"))[0] == 2


def test_the_named_speaker_leads(api):
    api.batch(chat("Ida: I adopted a puppy", session="a") + chat("Bo: I adopted a kitten"))
    assert ids(ask(api, "What did Ida adopt?"))[0] == 1
    assert ids(ask(api, "what did bo adopt?"))[0] == 2


def test_neighbouring_turns_obey_filters_and_stay_hidden(api):
    api.batch(chat("Bo: Which instrument do you play?", "Ida: The oboe.", "Ida: And the harp."))
    assert ids(ask(api, "instrument", speaker="Bo")) == [1]
    api.ok("POST", "/memories/2/forget")
    assert set(ids(ask(api, "instrument"))) == {1, 3}


def test_a_fact_deep_in_a_long_memory_is_found(api):
    api.store("The committee discussed parking. " * 300 + "Our kitten sleeps on the piano.")
    api.store("The committee met on Monday")
    assert ids(ask(api, "where does the cat nap?")) == [1]


def test_deleting_leaves_the_index_as_if_it_had_never_been_stored(service, api):
    api.store("walrus tusks", related_user="ida")
    before = ask(api, "walrus tusks", now=NOW)[0]["components"]["keywords"]
    gone = api.store("walrus zygote on 3 May", speaker="Quill", tags=["odd"], related_user="bo")
    api.delete(f"/memories/{gone['id']}").raise_for_status()
    held = "SELECT {} FROM {} WHERE tenant_id = $1 ORDER BY 1"
    terms = service.sql(held.format("term, cardinality(entries)", "postings"), api.tenant_id)
    sizes = service.sql(held.format("memories, terms", "index_sizes"), api.tenant_id)
    assert list(map(tuple, terms)) == [("tusk", 1), ("walrus", 1)]
    assert list(map(tuple, sizes)) == [(1, 2), (1, 2)]
    assert ask(api, "walrus tusks", now=NOW)[0]["components"]["keywords"] == before


@pytest.mark.parametrize("query", ["?", "the", "in 1900", "99 years ago", "a " * 4000, "😀"])
@pytest.mark.parametrize("now", ["1900-01-01", NOW])
def test_odd_queries_and_wordless_memories_are_answered(api, query, now):
    api.batch(["...", "the", {"content": "?", "session": "s"}])
    assert set(ids(ask(api, query, now=now))) <= {1, 2, 3}


def test_a_note_that_barely_matches_does_not_bury_a_turn_that_does(api):
    turns = ["I bought a used kiln from Nora Quist.", "I fired twelve mugs in the kiln."]
    api.batch([{"content": turn, "speaker": "Ida", "session": "monday"} for turn in turns])
    api.store("I live in York.")
    assert api.recall("coffee cups")[0]["content"] == turns[1]
