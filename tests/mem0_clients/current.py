import asyncio
import os
import time

from mem0 import AsyncMemoryClient, MemoryClient
from mem0.client.types import AddMemoryOptions, DeleteAllMemoryOptions
from mem0.exceptions import MemoryNotFoundError, ValidationError

ADDRESS = {"api_key": os.environ["KEY"], "host": os.environ["HOST"]}
IDA = {"user_id": "ida"}
CHAT = [
    {"role": "user", "content": "I live in Lisbon. I am allergic to sesame."},
    {"role": "assistant", "content": "Thanks, I will keep your diet in mind."},
]
client = MemoryClient(**ADDRESS)


def texts(reply):
    return [each["memory"] for each in reply["results"]]


def refused(kind, call, *arguments, **options):
    try:
        call(*arguments, **options)
    except kind as error:
        return str(error)
    raise AssertionError(f"{call.__name__} was not refused")


added = client.add("Likes tea", AddMemoryOptions(filters={"agent_id": "chef"}, infer=False))
tea = added["results"][0]["id"]
client.add("Likes figs", user_id="bo/1", run_id="r", metadata={"rank": 2}, infer=False)
assert client.update(tea, text="Likes green tea", metadata={"rank": 1}) == client.get(tea)
assert [step["event"] for step in client.history(tea)] == ["ADD", "UPDATE"]
either = {"OR": [{"agent_id": "chef"}, {"run_id": "r"}]}
assert texts(client.get_all(filters=either, page=2, page_size=1)) == ["Likes green tea"]
ranked = {"AND": [either, {"metadata": {"rank": {"gt": 1}}}]}
assert texts(client.search("tea", filters=ranked)) == ["Likes figs"]
assert [entity["name"] for entity in client.users()["results"]] == ["bo/1", "chef", "r"]
client.batch_update([{"memory_id": tea, "text": "Likes coffee"}])
assert client.get(tea)["memory"] == "Likes coffee"
client.batch_delete([{"memory_id": tea}])
assert "no memory" in refused(MemoryNotFoundError, client.get, tea)
typed = DeleteAllMemoryOptions(filters={"user_id": "nobody"})
assert "filters" in refused(ValidationError, client.delete_all, typed)
assert "feedback" in refused(ValidationError, client.feedback, tea, "positive")
assert client.users()["count"] == 2
client.reset()
assert client.users()["count"] == 0

client.add(CHAT, **IDA)
assert "sesame" in texts(client.search("What does her diet rule out?", filters=IDA))[0]
deadline = time.monotonic() + 120
while (facts := client.get_all(filters=IDA))["count"] < 2:
    assert time.monotonic() < deadline, "no facts were found"
    time.sleep(0.2)
assert len(texts(facts)) == 2 and "Lisbon" in texts(facts)[0] and "sesame" in texts(facts)[1]
client.delete(facts["results"][0]["id"])
assert client.add(CHAT, **IDA)["results"] == []
remaining = asyncio.run(AsyncMemoryClient(**ADDRESS).get_all(filters=IDA))
assert texts(remaining) == texts(facts)[1:]
