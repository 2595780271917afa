"""Reads LoCoMo's own file, `data/locomo10.json` of github.com/snap-research/locomo.

Image captions join their turn, turns are spaced 20 seconds apart, malformed evidence ids are
mended, and adversarial questions, which have no answer in the conversation, are left out.
"""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}
BETWEEN_TURNS = timedelta(seconds=20)
_TURN_ID = re.compile(r"D:?(\d+):(\d+)")


def as_corpus(sample: dict[str, Any]) -> dict[str, Any]:
    """One conversation, as a line of a retrieval file."""
    memories = _turns(sample["conversation"])
    known = {memory["id"] for memory in memories}
    questions = []
    for item in sample["qa"]:
        cited = [f"D{int(a)}:{int(b)}" for a, b in _TURN_ID.findall(" ".join(item["evidence"]))]
        if category := CATEGORIES.get(item["category"]):
            evidence = [turn for turn in cited if turn in known]
            questions.append({"q": item["question"], "evidence": evidence, "category": category})
    return {"corpus": sample["sample_id"], "memories": memories, "questions": questions}


def _turns(conversation: dict[str, Any]) -> list[dict[str, Any]]:
    sessions = [name for name in conversation if re.fullmatch(r"session_\d+", name)]
    memories = []
    for session in sorted(sessions, key=lambda name: int(name.split("_")[1])):
        written = conversation[f"{session}_date_time"]
        start = datetime.strptime(written, "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
        for position, turn in enumerate(conversation[session]):
            caption = f" [shares {turn['blip_caption']}]" if turn.get("blip_caption") else ""
            memories.append(
                {
                    "id": turn["dia_id"],
                    "text": turn["text"].strip() + caption,
                    "speaker": turn["speaker"],
                    "session": session,
                    "at": start + position * BETWEEN_TURNS,
                }
            )
    return memories
