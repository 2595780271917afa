import os

import mem0

assert mem0.__version__.startswith("1.")
client = mem0.MemoryClient(api_key=os.environ["KEY"], host=os.environ["HOST"])
IDA = {"AND": [{"user_id": "ida"}]}

(figs,) = client.add("Likes figs", user_id="bo", infer=False)["results"]
client.add([{"role": "user", "content": "I am allergic to sesame."}], user_id="ida")
for whose in ({"filters": IDA}, {"user_id": "ida"}):
    (found,) = client.search("allergies", **whose)["results"]
    assert "sesame" in found["memory"] and 0 < found["score"] <= 1
    assert [each["id"] for each in client.get_all(**whose)["results"]] == [found["id"]]
assert client.get_all(filters=IDA, page=1, page_size=5)["count"] == 1
client.update(figs["id"], text="Likes dates")
assert client.history(figs["id"])[-1]["new_memory"] == client.get(figs["id"])["memory"]
client.delete_all(user_id="bo")
assert [entity["name"] for entity in client.users()["results"]] == ["ida"]
