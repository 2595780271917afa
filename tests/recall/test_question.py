"""How a query is read, before anything is searched."""

from datetime import date

import pytest

from app.recall.question import read_question


@pytest.mark.parametrize(
    ("query", "is_topic"),
    [
        ("coffee cups", True),
        ("预算会议", True),
        ("家族で泊まれる宿を探して", False),
        ("my job", False),
        ("我对什么过敏", False),
        ("Где я служил", False),
    ],
)
def test_a_request_without_spaces_is_no_topic(query, is_topic):
    assert read_question(query, date(2025, 1, 1)).is_topic == is_topic


@pytest.mark.parametrize(
    ("query", "is_direct"),
    [
        ("我现在住哪个城市", True),
        ("私の車は何ですか", True),
        ("wie heißt mein chef", True),
        ("c'est quoi mon métier", True),
        ("今晚点什么外卖好", False),
        ("Wie backe ich einen Pflaumenkuchen?", False),
        ("Necesito una lámpara, ¿cuál compro?", False),
    ],
)
def test_questions_are_told_from_tasks_in_other_languages(query, is_direct):
    assert read_question(query, date(2025, 1, 1)).is_direct == is_direct


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("¿Cómo se llama mi perro?", ["perro"]),
        ("où est mon billet pour LA", ["billet", "la"]),
        ("Quel est le métier de Yang", ["metier", "yang"]),
        ("Yang Wen email", ["yang", "wen", "email"]),
        ("Where does Chi Lê live?", ["chi", "le", "live"]),
        ("Yang 猫", ["yang", "猫"]),
        ("llama in Los Angeles", ["llama", "los", "angel"]),
    ],
)
def test_function_words_of_other_languages_are_not_searched_for(query, words):
    assert [forms[0] for forms in read_question(query, date(2025, 1, 1)).words] == words
