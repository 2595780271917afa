"""mem0 and Hindsight with no LLM, each on a database of its own and with the same model."""

import asyncio
import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import asyncpg
import httpx

from app.core.db.connect import connect
from benchmarks.corpus import BATCH, TOP, Memory
from benchmarks.direct import servers
from benchmarks.peers.install import install, install_postgres
from benchmarks.service import REQUEST_TIMEOUT_SECONDS, free_port, post

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "PYTHONPATH": ""}


class Peer(Protocol):
    def add(self, store: str, memories: Sequence[Memory]) -> None: ...

    def search(self, store: str, query: str) -> tuple[list[str], float]:
        """The ids of the first ten, and the seconds that it took."""


def _text(memory: Memory) -> str:
    return f"{memory.speaker}: {memory.text}" if memory.speaker else memory.text


class Mem0:
    """Timed inside its own process, so it pays nothing for HTTP."""

    def __init__(self, stack: ExitStack, programs: Path, database_url: str, home: Path) -> None:
        driver = Path(__file__).with_name("mem0_driver.py")
        self._process = subprocess.Popen(
            [programs / "python", "-P", driver, database_url, MODEL],
            env=os.environ | _ENVIRONMENT | {"MEM0_TELEMETRY": "False", "MEM0_DIR": str(home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stack.enter_context((home / "mem0.log").open("w")),
            text=True,
        )
        stack.enter_context(self._process)

    def add(self, store: str, memories: Sequence[Memory]) -> None:
        self._call(store=store, turns={str(memory.id): _text(memory) for memory in memories})

    def search(self, store: str, query: str) -> tuple[list[str], float]:
        ids, seconds = self._call(store=store, query=query)
        return ids, seconds

    def _call(self, **request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        if not (reply := self._process.stdout.readline()):
            raise RuntimeError("mem0 stopped: see mem0.log in the peers' folder.")
        return json.loads(reply)


class Hindsight:
    """Rank fusion with graph search off: its fastest mode, and its best without a reranker."""

    def __init__(self, stack: ExitStack, programs: Path, database_url: str, home: Path) -> None:
        port = free_port()
        settings = {
            "HOST": "127.0.0.1",
            "PORT": str(port),
            "DATABASE_URL": database_url,
            "LLM_PROVIDER": "none",
            "EMBEDDINGS_LOCAL_MODEL": MODEL,
            "RERANKER_PROVIDER": "rrf",
            "MODEL_INIT_TIMEOUT": "1800",  # its first start is slow on a busy machine
        }
        own = {f"HINDSIGHT_API_{name}": value for name, value in settings.items()}
        log = stack.enter_context((home / "hindsight.log").open("w"))
        process = subprocess.Popen(
            [programs / "hindsight-api"],
            env=os.environ | _ENVIRONMENT | own | {"LITELLM_LOCAL_MODEL_COST_MAP": "True"},
            cwd=home,
            stdout=log,
            stderr=log,
        )
        stack.enter_context(process)
        stack.callback(process.terminate)
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=REQUEST_TIMEOUT_SECONDS)
        self._client = stack.enter_context(client)
        while process.poll() is None:
            with suppress(httpx.TransportError):
                if self._client.get("/health").is_success:
                    return
            time.sleep(0.5)
        raise RuntimeError("Hindsight stopped: see hindsight.log in the peers' folder.")

    def add(self, store: str, memories: Sequence[Memory]) -> None:
        items = [
            {"content": _text(m), "metadata": {"turn": str(m.id)}}
            | ({"timestamp": m.at.isoformat()} if m.at else {})
            for m in memories
        ]
        for start in range(0, len(items), BATCH):
            batch = items[start : start + BATCH]
            post(self._client, f"/v1/default/banks/{store}/memories", {"items": batch})
        change = {"updates": {"enable_graph_retrieval": False}}
        self._client.patch(f"/v1/default/banks/{store}/config", json=change).raise_for_status()

    def search(self, store: str, query: str) -> tuple[list[str], float]:
        started = time.perf_counter()
        reply = post(self._client, f"/v1/default/banks/{store}/memories/recall", {"query": query})
        seconds = time.perf_counter() - started
        turns = dict.fromkeys(result["metadata"]["turn"] for result in reply["results"])
        return list(turns)[:TOP], seconds


_PEERS: dict[str, Callable[[ExitStack, Path, str, Path], Peer]] = {
    "mem0": Mem0,
    "Hindsight": Hindsight,
}


class Stocked:
    """A peer that loads each store only once, since that takes minutes."""

    def __init__(self, peer: Peer, done: Path) -> None:
        self.search, self._peer, self._done = peer.search, peer, done

    def stock(self, store: str, memories: Sequence[Memory]) -> None:
        if not (mark := self._done / store).exists():
            self._peer.add(store, memories)
            self._done.mkdir(exist_ok=True)
            mark.touch()


@contextmanager
def running_peers(directory: Path, purpose: str) -> Iterator[dict[str, Stocked]]:
    """Installs them under the directory if need be. Each purpose has its own Postgres there."""
    home = directory.resolve() / purpose
    home.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        own = servers(home, postgres_bin=install_postgres(home.parent))
        url = str(stack.enter_context(own).database_url)
        peers = {}
        for title, start in _PEERS.items():
            name = title.lower()
            asyncio.run(_create_database(url, name))
            own_url = url.replace("/reverie?", f"/{name}?")
            peer = start(stack, install(name, home.parent), own_url, home)
            peers[title] = Stocked(peer, home / f"{name}-stores")
        yield peers


async def _create_database(url: str, name: str) -> None:
    connection = await connect(url)
    with suppress(asyncpg.DuplicateDatabaseError):
        await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
