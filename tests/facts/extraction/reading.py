"""The fake LLM's reading of a conversation, and the conversation that most tests use."""

ASKED = "How is your sister Nora?"
SAID = "She got the keys yesterday, so that is Dunmore sorted"
WORDED = "Nora moved to Dunmore on 2 March 2026."


class Reader:
    """Stands in for the model's judgement: `facts` by quote, and `changes` by parts of texts."""

    def __init__(self, fake):
        self.facts, self.changes, self.fake = {}, [], fake
        fake.replies["facts"] = self

    def __call__(self, data):
        if not data:  # the trial that follows a refusal
            return {"facts": [], "changes": []}
        facts = [
            {"memory_id": turn["memory_id"], "quote": quote, "text": text, "topic": topic}
            for turn in data["turns"]
            for quote, (text, topic) in self.facts.items()
            if "memory_id" in turn and quote in turn["text"]
        ]
        facts = [fact | {"number": n} for n, fact in enumerate(facts, data["first_number"])]
        every = [*data["known"], *facts]
        changes = [
            {"earlier": old["number"], "later": new["number"], "ended": ended}
            for earlier, later, ended in self.changes
            for old in every
            for new in every
            if earlier in old["text"] and later in new["text"]
        ]
        return {"facts": facts, "changes": changes}

    def turns(self):
        return [[t["text"] for t in data["turns"]] for data in self.fake.asked("facts")]


def work(service, **later):
    service.run_jobs()
    service.clock.advance(**later or {"seconds": 31})
    service.run_jobs()


def facts(api, **query):
    return {fact["text"]: fact for fact in api.ok("GET", "/facts", params=query)["facts"]}


def nora(api, reader, **fields):
    reader.facts["She got the keys yesterday"] = WORDED, "people"
    turn = {"session": "s", "occurred_at": "2026-03-03", **fields}
    api.batch(
        [
            {"content": ASKED, "speaker": "assistant"} | turn,
            {"content": SAID, "speaker": "user"} | turn,
        ]
    )
