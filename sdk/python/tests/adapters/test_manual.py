def test_the_manual_runs(run_samples, client, model):
    create = {"command": "create", "path": "/memories/ann.md", "file_text": "Ann drinks tea."}
    model.script += ["Final Answer: Porto", create, "Noted."]
    run_samples("adapters.md")
    sources = {memory["source"] for memory in client.iter_memories()}
    assert sources == {"langgraph", "crewai", "memory-tool"}
