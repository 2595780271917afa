"""Questions as people ask them, which share few words with their answers."""

import pytest

from tests.harness import contents

JOB = "I'm a night nurse at St James's hospital, so normal sleep advice is useless"
SON = "my son Theo turns six on Saturday, any ideas for a cake?"
ENGLISH = [
    JOB,
    SON,
    "the boiler has stopped working",
    "how long do I roast a whole chicken?",
    "which train do I take to the airport?",
    "I'm learning to play the cello",
    "my bike has a slow puncture",
    "what's a good film for a rainy evening?",
    "I went to the market and bought far too many plums",
    "the printer keeps jamming",
    "I'm allergic to penicillin",
    "how do I get red wine out of a carpet?",
]
DOG = "Tengo un perro que se llama Trufa"
SPANISH = [
    DOG,
    "Trabajo de enfermera en un hospital de Sevilla",
    "La caldera ha dejado de funcionar",
    "¿Cuánto tiempo tengo que asar un pollo?",
    "El tren al aeropuerto sale a las ocho",
    "Estoy aprendiendo a tocar el violonchelo",
    "La bicicleta tiene un pinchazo",
    "Busco una película para una tarde de lluvia",
    "Compré demasiadas ciruelas en el mercado",
    "La impresora se atasca todos los días",
    "Soy alérgica a la penicilina",
    "¿Cómo quito una mancha de vino de la alfombra?",
]


def say(service, api, texts):
    api.batch([{"content": t, "speaker": "user", "session": f"s{n}"} for n, t in enumerate(texts)])
    service.run_jobs()


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("Where do I work?", [JOB]),
        ("Who is in my family?", [SON]),
        ("Which university did I go to?", []),
    ],
)
def test_a_question_about_the_asker_leads_with_its_answer(service, api, question, first):
    say(service, api, ENGLISH)
    assert contents(api.recall(question))[:1] == first


def test_a_shared_word_is_less_relevant_than_the_fact_that_was_asked_for(service, api):
    say(service, api, ENGLISH)
    job, *others = api.recall("Where do I work?")
    assert all(other["relevance"] < job["relevance"] for other in others)
    assert contents(api.recall("Where do I work?", min_relevance=job["relevance"])) == [JOB]


def test_sharing_a_language_is_not_relevance(service, api):
    say(service, api, SPANISH)
    found = api.recall("¿Cómo se llama mi perro?")
    assert contents(found)[0] == DOG and len(found) <= 3
    assert not api.recall("¿En qué universidad estudié?", min_relevance=0.25)
    assert not api.recall("¿Cómo se llama el jefe de mi hermano?", min_relevance=0.4)


def test_a_word_for_relatives_finds_each_kind(service, api):
    sister = "my sister Ana is coming to stay next week, what can we do in the rain?"
    say(service, api, [*ENGLISH, sister])
    assert sister in contents(api.recall("Do I have any siblings?", limit=2))


def test_the_only_memory_with_a_keyword_leads_though_it_is_a_long_reply(service, api):
    reply = (
        "I went through the logs from last night's outage. The load balancer was healthy, and the "
        "workers restarted twice, which looked like memory pressure, but the graphs are flat. The "
        "cause was an expired certificate on the gateway, so every call to billing failed. Next I "
        "will tidy the retry logic, update the runbook and add an alert for the queue depth."
    )
    say(service, api, ENGLISH)
    api.batch(["I have a degree in nursing", "My passport expires in May"])
    api.store(reply, speaker="assistant", session="outage")
    service.run_jobs()
    assert contents(api.recall("certificate"))[0] == reply


@pytest.mark.parametrize("question", ["plums", "What did I say about plums?"])
def test_a_turn_with_the_very_words_leads_facts(service, api, question):
    say(service, api, ENGLISH)
    assert "plums" in api.recall(question)[0]["content"]


@pytest.mark.parametrize("others", [3, len(ENGLISH)], ids=["a small store", "a larger one"])
def test_a_fact_does_not_beat_a_plainly_closer_memory(service, api, others):
    answers = {
        "coffee cups": "the mugs came out of the kiln cracked",
        "missing suitcase": "the airline lost the luggage somewhere over Oslo",
        "Why was the kitchen flooded?": "the dishwasher hose burst overnight, water everywhere",
    }
    say(service, api, ["I live in York.", *ENGLISH[:others], *answers.values()])
    assert len(api.memories(with_facts=True)) >= 3
    assert {query: api.recall(query)[0]["content"] for query in answers} == answers


def test_a_turn_with_one_ended_fact_still_answers_for_the_rest(service, api):
    old = (
        "right, I need to work out how much barley to put out. We run 1800 merino ewes on the "
        "place, which is out past Boorowa, and it hasn't rained since March"
    )
    new = "we sold all the merino ewes on Friday, so we run no sheep on the place any more"
    say(service, api, [old, *ENGLISH])
    service.clock.advance(days=30)
    say(service, api, [new])
    found = api.recall("How many ewes do we run?")
    assert contents(found)[:2] == [new, old] and found[1]["outdated"]
    assert old in contents(api.recall("what town is my farm near", limit=3))
