from tests.matrix.entries_dashboard import Page
from tests.matrix.entry import Route, Tool

QUESTION = {"question": "Where is the walrus?"}

ENTRIES = [
    Route("POST /v1/ask", "read", QUESTION),
    Route("POST /v1/ask/stream", "read", QUESTION),
    Route("GET /v1/ask/runs", "admin", confined=403),
    Tool("/mcp ask_memories", "read", QUESTION),
    Page("GET /ui/ask", "read"),
    Page("POST /ui/ask", "read", QUESTION),
    Route("GET /v1/extraction", "read", confined=403),
    Route("PATCH /v1/extraction", "admin", {"enabled": False}, confined=403),
    Route("POST /v1/llm/check", "read"),
    Route("GET /v1/llm/usage", "admin", confined=403),
]
