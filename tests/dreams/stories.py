"""Invented memories to dream about, and the steps that most tests share."""

KILN = [
    "Last week I bought a used kiln from Harlow Ceramics.",
    "I wired the kiln into the garage on 3 March.",
    "Yesterday we fired twelve mugs in the kiln for the Dunmore fair.",
    "I replaced two cracked shelves in my kiln on Sunday.",
]
SMALL_TALK = [
    "Hey! Good to see you, how have you been?",
    "Thanks so much, your support means a lot to me!",
    "Wow, that sounds amazing, I am so happy and excited!",
    "Have a great day, talk to you again soon.",
]


def said(texts, speaker="Ida", **fields):
    return [{"content": text, "speaker": speaker, **fields} for text in texts]


def dream(service, api, **request):
    started = api.post("/dreams", json=request)
    assert started.status_code == 202, started.text
    service.run_jobs()
    return api.ok("GET", f"/dreams/{started.json()['id']}")


def phase(found, name):
    return next(report for report in found["phases"] if report["phase"] == name)


def dreamed(api, **filters):
    return api.memories(source="dream", **filters)


def contradict(api, earlier, later, **fields):
    """Two memories, and a `contradicts` link between them."""
    pair = [
        api.store(earlier, occurred_at="2026-03-01T09:00:00+09:00", **fields)["id"],
        api.store(later, occurred_at="2026-03-01T09:00:00", **fields)["id"],
    ]
    api.ok(
        "POST", "/links", json={"source_id": pair[1], "target_id": pair[0], "type": "contradicts"}
    )
    return pair


def open_pairs(api):
    found = api.ok("GET", "/contradictions")["contradictions"]
    return [[pair["earlier"]["id"], pair["later"]["id"]] for pair in found]
