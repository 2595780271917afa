"""What the dashboard calls things."""

TYPES = {
    "episodic": "Event",
    "semantic": "Fact",
    "procedural": "How-to",
    "self_model": "Self-model",
    "introspective": "Reflection",
}
ENTITIES = {
    "person": "People",
    "project": "Projects",
    "place": "Places",
    "concept": "Other names",
    "token": "Tokens",
    "wallet": "Wallets",
}
TOPICS = {
    "rule": "Standing instructions",
    "health": "Health",
    "identity": "Identity and home",
    "people": "Family and friends",
    "work": "Work and study",
    "other": "Tastes, habits and things",
    "plan": "Plans",
}
FACT_STATUS = {
    "reading": "Some memories are still being read. This page fills in by itself.",
    "unavailable": "The server cannot load its fact models, so new memories are not being read.",
    "off": "This server does not look for facts, so only notes that were stored on purpose appear.",
}
# A filter that is missing here is shown under its own name.
FILTERS = {
    "types": "Type",
    "tags": "Tag",
    "session": "Conversation or file",
    "since": "From",
    "until": "To",
    "as_of": "True as of",
    "current_only": "Without what was replaced",
}
# The other link types read well as they are.
LINKS = {"relates": "relates to", "concurrent_with": "coincides with"}
TIERS = {"L3": "For good", "L2": "90 days", "L1": "72 hours"}
EXPORTS = {
    "json": "JSON: everything, and reads back without loss",
    "markdown": "Markdown: to read",
    "csv": "CSV: for a spreadsheet",
    "clude": "Clude memory pack",
    "chatgpt": "Text to paste into ChatGPT",
    "claude": "Text to paste into Claude",
    "gemini": "Text to paste into Gemini",
}
PHASES = {
    "consolidation": "Gathered a topic",
    "compaction": "Summed up what faded",
    "reflection": "Reflected on itself",
    "resolution": "Settled conflicts",
    "emergence": "Compared then and now",
}
TRIGGERS = {
    "request": "On request",
    "schedule": "On schedule",
    "importance": "After important news",
    "import": "Brought in by an import",
    "daily": "Daily",
    "restore": "Before a restore",
}
# Events whose id is a memory's, though their kind names something else.
MEMORY_EVENTS = {
    "link.stored": "linked",
    "link.deleted": "unlinked",
    "dream.thought": "dreamed",
    "contradiction.settled": "settled",
    "history.adopted": "adopted into the log",
}
# A signal that is missing here is shown under its own name.
SIGNALS = {
    "meaning": "Close in meaning",
    "keywords": "Shares words",
    "context": "Words in context",
    "speaker": "Who said it",
    "dates": "When it happened",
    "form": "Reads like an answer",
    "facts": "States a fact",
    "combined": "Signals in combination",
    "graph": "Linked to a match",
    "replacement": "Replaces a match",
    "rerank": "Reranker",
    "passage": "Among passages of files",
    "exact": "Exact match",
    "note": "A note, not chat",
    "update": "Newer version",
    "tags": "Matching tag",
    "recency": "Recent",
    "decay": "Still strong",
    "derived": "Written by a dream",
}
# Shown after a redirect. The address names one of these, and never carries a message of its own.
NOTICES = {
    "stored": "Remembered.",
    "duplicate": "This was remembered already.",
    "saved": "Saved.",
    "forgotten": "Forgotten. You can restore it from here for 30 days.",
    "restored": "Restored.",
    "reinstated": "It is current again.",
    "deleted": "Erased for good, with all that was derived from it.",
    "pinned": "Pinned. It comes first, and only you can end it.",
    "unpinned": "Unpinned.",
    "dismissed": "Dismissed. Its memory stays, and “Dismissed facts” can bring it back.",
    "corrected": "Corrected and pinned. The memory keeps its earlier version.",
    "ended": "Noted: it is no longer true.",
    "kept": "Noted: it is still true.",
    "user_erased": "The end user is erased for good.",
    "namespace_erased": "The namespace’s memories are erased for good.",
    "settled": "Settled.",
    "undone": "Undone.",
    "snapshot": "Snapshot taken.",
    "revoked": "Revoked. It stopped working at once.",
    "attached": "Attached. The wallet can now sign in; revoke its key to detach it.",
    "signed_out": "You are signed out.",
    "erased": "The account is closed, and all that it held is being erased.",
}
