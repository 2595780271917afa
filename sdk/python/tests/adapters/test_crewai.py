import json

import pytest
from crewai import Agent, Crew, Task
from reverie_client.adapters.crewai import ReverieMemory


def crew(memory, description):
    agent = Agent(
        role="Planner", goal="Plan", backstory="Careful", llm="anthropic/claude-haiku-5-5"
    )
    task = Task(description=description, expected_output="One line", agent=agent)
    return Crew(agents=[agent], tasks=[task], memory=memory)


def contents(matches):
    return [match.record.content for match in matches]


def test_a_later_crew_is_told_what_an_earlier_one_found(client, model):
    model.script.append("Final Answer: The offsite is at Dunmore Lodge.")
    crew(ReverieMemory(client.user("ann")), "Choose a venue for the offsite").kickoff()
    crew(ReverieMemory(client.user("ann")), "Where is the offsite?").copy().kickoff()
    crew(ReverieMemory(client.user("bob")), "Where is the offsite?").kickoff()
    told = ["Dunmore Lodge" in json.dumps(request) for request in model.requests]
    assert told == [False, True, False]


def test_scopes_categories_edits_and_forgetting(client):
    memory, other = ReverieMemory(client), client.store("Our cat sleeps", namespace="crewai")
    cat = memory.remember("Our cat is Biscuit", "/home/pets", ["pets"], {"sure": True}, 0.9)
    memory.scope("/work").remember_many(["The van needs tyres", "Rent is due"], categories=["todo"])
    assert contents(memory.recall("kitten", limit=1)) == ["Our cat is Biscuit"]
    assert "Our cat is Biscuit" not in contents(memory.scope("/work").recall("kitten"))
    assert memory.list_scopes() == ["/home", "/work"]
    assert memory.list_categories() == {"pets": 1, "todo": 2}
    assert memory.info("/home").child_scopes == ["/home/pets"]
    memory.update(cat.id, content="Our cat is Crumpet")
    (kept,) = memory.list_records("/home")
    assert (kept.content, kept.importance) == ("Our cat is Crumpet", 0.9)
    with pytest.raises(ValueError, match="not found"):
        memory.update(str(other["id"]), content="Not the crew's")
    assert memory.forget(record_ids=[]) == memory.forget(metadata_filter={"sure": False}) == 0
    assert memory.forget(metadata_filter={"sure": True}) == 1
    memory.reset()
    assert [m["id"] for m in client.iter_memories()] == [other["id"]]


def test_private_records_and_read_only(client):
    memory = ReverieMemory(client)
    memory.remember("The door code is 4711", source="ann", private=True)
    assert memory.recall("door code") == memory.recall("door code", source="bob") == []
    assert contents(memory.recall("door code", source="ann")) == ["The door code is 4711"]
    assert ReverieMemory(client, read_only=True).remember("Never stored") is None
    assert client.stats()["total"] == 1


def test_a_copied_agent_says_that_it_has_lost_the_adapter(client, model):
    agent = crew(None, "Plan").agents[0]
    agent.memory = ReverieMemory(client)
    with pytest.raises(NotImplementedError, match="Give it to the Crew"):
        agent.copy().memory.recall("anything", depth="shallow")
