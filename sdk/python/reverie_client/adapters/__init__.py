"""Each adapter needs its extra: `langgraph`, `crewai` or `anthropic`."""
