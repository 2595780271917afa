"""Where the memories of mem0's apps and agents are kept, both by imports and by its API."""

from collections.abc import Mapping


def mem0_namespace(ids: Mapping[str, str | None], below: str | None = None) -> str | None:
    """Such as app:shop/agent:chef."""
    names = {key: (ids.get(key) or "").strip() for key in ("app_id", "agent_id")}
    parts = [mem0_part(key, name) for key, name in names.items() if name]
    return "/".join([below, *parts] if below else parts) or None


def mem0_part(key: str, name: str) -> str:
    return f"{key.removesuffix('_id')}:{name.strip().replace('%', '%25').replace('/', '%2F')}"
