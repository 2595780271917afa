from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.cli import config, output
from app.cli.api import local_server
from app.core.caller import Caller
from app.core.errors import SetupError
from app.facts.search_keys import add_all_keys
from app.memories.backfill import count_set_aside, embed_missing
from app.providers.embedder import EmbedderError
from app.providers.embedders import save_model
from app.runtime import Runtime
from app.search.vectors import backlog, current_model_id, drop_other_models
from app.settings import Settings


def settings_for(settings: Settings, model: str) -> Settings:
    """With this model, and the on-demand server's data unless other data was named."""
    if settings.embedder != "local" or settings.embedder_model not in (None, model):
        raise SetupError(
            "REVERIE_EMBEDDER or REVERIE_EMBEDDER_MODEL is set, and would win over --model. "
            "Unset it, or change it and run `reverie reembed`."
        )
    changes: dict[str, object] = {"embedder_model": model}
    saved = (config.load().get("local") or {}).get("data_dir")
    if saved and not settings.model_fields_set & {"data_dir", "database_url"}:
        changes["data_dir"] = Path(saved)
    return settings.model_copy(update=changes)


def switch_to(settings: Settings, model: str) -> None:
    save_model(settings, model)
    server = local_server.running() if config.load().get("local") else None
    if server and Path(server["data_dir"]) == settings.data_dir.expanduser().resolve():
        local_server.stop()  # whatever next needs it starts it again
    else:
        output.warn(
            "Restart the server and its workers to use this model. Any that have another data "
            f"directory need REVERIE_EMBEDDER_MODEL={model}."
        )


async def reembed_all(rt: Runtime, drop_old: bool) -> int:
    if rt.embedder is None:
        raise SetupError("REVERIE_EMBEDDER is `none`, so there is no model to embed with.")
    embedded = 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        model_id = await current_model_id(rt.embedder)
        with Progress(*columns, console=Console(stderr=True)) as progress:
            missing = await backlog(rt, model_id)
            bar = progress.add_task("Embedding", total=sum(missing.values()))
            for tenant_id in missing:
                async for count in embed_missing(rt, Caller.system(tenant_id), model_id):
                    embedded += count
                    progress.advance(bar, count)
        await add_all_keys(rt)
    except EmbedderError as error:
        raise SetupError(f"The embedder failed: {error}. Run this again to carry on.") from error
    if refused := await count_set_aside(rt, model_id):
        output.warn(f"Memories set aside with no vector: {refused:,}. See `reverie admin jobs`.")
    if drop_old:
        await drop_other_models(rt, model_id)
    return embedded
