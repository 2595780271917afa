"""Builds the embedder that the settings ask for, importing only that one's libraries."""

import os
import re
from pathlib import Path

from pydantic import SecretStr

from app.core.errors import SetupError
from app.providers.embedder import Embedder
from app.providers.known_models import Usage, known_usage
from app.providers.remote_embedder import Provider, RemoteEmbedder
from app.providers.urls import OPENAI_URL, checked_url
from app.settings import Settings

DEFAULT_MODELS = {
    "local": "Xenova/all-MiniLM-L6-v2",
    "voyage": "voyage-4-lite",
    "openai": "text-embedding-3-small",
}
ALIASES = ("english", "multilingual")
SAVED_MODEL = "embedder-model"  # a file in the data directory


def load_embedder(settings: Settings) -> Embedder | None:
    """Blocks while a local model downloads and loads. None means keyword search only."""
    if settings.embedder == "none":
        return None
    if settings.embedder == "local":
        from app.providers.local_embedder import LocalEmbedder

        model = settings.embedder_model or _saved_model(settings) or "english"
        return LocalEmbedder(DEFAULT_MODELS["local"] if model == "english" else model)
    model = settings.embedder_model or DEFAULT_MODELS[settings.embedder]
    dimensions = settings.embedder_dimensions
    name = f"{settings.embedder}:{model}" + (f":{dimensions}" if dimensions else "")
    return RemoteEmbedder(name, _provider(settings, model), settings, _usage(settings, model))


def save_model(settings: Settings, model: str) -> None:
    """For servers that editors start, which see no variable that was set in a shell."""
    folder = Path(model).expanduser()
    try:
        settings.data_dir.expanduser().mkdir(parents=True, exist_ok=True)
        chosen = str(folder.resolve()) if model not in ALIASES and folder.is_dir() else model
        (settings.data_dir.expanduser() / SAVED_MODEL).write_text(chosen, "utf-8")
    except OSError as error:
        raise SetupError(
            f"Cannot save the choice in {settings.data_dir}: {error.strerror}. "
            f"Set REVERIE_EMBEDDER_MODEL={model} instead."
        ) from error


def _saved_model(settings: Settings) -> str | None:
    file = settings.data_dir.expanduser() / SAVED_MODEL
    return file.read_text("utf-8-sig").strip() if os.path.isfile(file) else None


def _usage(settings: Settings, model: str) -> Usage:
    known = known_usage(model)
    max_tokens = settings.embedder_max_tokens or known.max_tokens
    if chosen := settings.embedder_prefixes:
        return Usage(max_tokens, *chosen)
    return known._replace(max_tokens=max_tokens)


def _provider(settings: Settings, model: str) -> Provider:
    url = checked_url("REVERIE_EMBEDDER_URL", settings.embedder_url)
    dimensions = settings.embedder_dimensions
    if settings.embedder == "voyage":
        key = _key("VOYAGE_API_KEY", settings.voyage_api_key)
        from app.providers.voyage_embeddings import VoyageEmbeddings

        return VoyageEmbeddings(url, key, model, dimensions)
    from app.providers.openai_embeddings import OpenAIEmbeddings

    if url and not settings.openai_api_key:  # a server of one's own often needs no key
        return OpenAIEmbeddings(url, None, model, dimensions)
    key = _key("OPENAI_API_KEY", settings.openai_api_key)
    return OpenAIEmbeddings(url or OPENAI_URL, key, model, dimensions)


def _key(variable: str, secret: SecretStr | None) -> str:
    key = secret.get_secret_value().strip() if secret else ""
    if not re.fullmatch(r"[!-~]+", key):
        problem = "holds characters that no key has" if key else "is not set"
        raise SetupError(
            f"{variable} {problem}, and the chosen embedder needs it. Set it, or use "
            "REVERIE_EMBEDDER=local (a hub name or a folder in REVERIE_EMBEDDER_MODEL), or search "
            "by keywords alone with REVERIE_EMBEDDER=none."
        )
    return key
