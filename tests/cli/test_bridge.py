"""`reverie mcp-serve` as a process, under the official MCP client."""

import asyncio
import json
import os
import signal
import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

from app.cli import output
from app.cli.api import local_server
from app.cli.bridge import InRepository
from app.ops.embedded.servers import local_servers
from app.settings import Settings
from benchmarks.service import scratch_folder
from tests.harness import contents, eventually, install_schema

SHOP = "repos/example.com/acme/shop"


def editor(*options, env=None, **client_options):
    program, *arguments = [*output.command(), "mcp-serve", *options]
    process = StdioServerParameters(
        command=program, args=arguments, env=dict(os.environ) | (env or {}), cwd=Path.cwd()
    )
    return Client(stdio_client(process, errlog=None), **client_options)


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def test_in_a_repository_it_writes_there_and_reads_what_is_above(signed_in, project):
    general = signed_in.store("Ida indents code with tabs")["id"]
    signed_in.store("The blog indents code with spaces", namespace="repos/example.com/acme/blog")
    async with editor() as client, signed_in.mcp() as direct:
        assert SHOP in client.instructions
        assert client.instructions.startswith(direct.instructions)
        assert (await client.list_tools()).tools == (await direct.list_tools()).tools

        await call(client, "store_memory", content="The shop indents code by four")
        batch = [{"content": "Ships on Friday"}, {"content": "Ida is vegan", "namespace": "/"}]
        await call(client, "batch_store_memories", memories=json.dumps(batch))
        found = await call(client, "recall_memories", query="indents code")
        assert sorted(contents(found["memories"])) == [
            "Ida indents code with tabs",
            "The shop indents code by four",
        ]
        assert (await call(client, "get_memory_stats"))["total"] == 4
        assert (await call(client, "list_memories", namespace="/"))["total"] == 5

        await call(client, "update_memory", memory_id=general, content="Ida uses tabs")
        await call(client, "store_memory", content="Ida uses spaces", supersedes=general)
        assert (await client.call_tool("delete_memory", {"memory_id": 999})).is_error
    assert {
        m["content"]: m["namespace"] for m in signed_in.memories() if "blog" not in m["content"]
    } == {
        "The shop indents code by four": SHOP,
        "Ships on Friday": SHOP,
        "Ida is vegan": None,
        "Ida uses tabs": None,
        "Ida uses spaces": None,
    }


def test_a_namespace_that_the_agent_names_is_left_alone():
    place = InRepository(SHOP, lambda memory_id: None)
    for tool in ("store_memory", "recall_memories"):
        assert place(tool, {"namespace": "other"}) == {"namespace": "other"}
        assert place(tool, {"namespace": None})["namespace"] == SHOP


async def test_with_the_server_down_it_lists_tools_and_explains_calls(dead_url, home):
    settings = {"REVERIE_API_KEY": "clk_any", "CLAUDE_PROJECT_DIR": str(home)}
    async with editor("--url", dead_url, env=settings, mode="legacy") as client:
        assert "recall_memories" in client.instructions
        assert "store_memory" in [tool.name for tool in (await client.list_tools()).tools]
        result = await client.call_tool("store_memory", {"content": "Lost?"})
    assert result.is_error
    assert f"Cannot reach {dead_url}" in result.content[0].text
    assert local_server.running() is None


@pytest.fixture
def unconfigured(monkeypatch, project):
    with scratch_folder() as folder:
        monkeypatch.setenv("REVERIE_DATA_DIR", str(folder / "data"))
        monkeypatch.setenv("REVERIE_EMBEDDER", "none")
        yield
        local_server.stop()


async def test_editors_share_one_local_server_that_comes_back(unconfigured, reverie, config_file):
    async def store(text):
        async with editor() as client:
            await call(client, "store_memory", content=text)

    def listed():
        return sorted(contents(reverie("list", "--json").json["memories"]))

    def take_port():
        with suppress(
            OSError
        ):  # A dying process gives up its lock and its port at different times.
            return socket.create_server(("127.0.0.1", urlsplit(first["url"]).port))

    other = asyncio.create_task(store("From another"))
    async with editor() as client:
        await call(client, "store_memory", content="From one")
        await other
        first, key = local_server.running(), json.loads(config_file.read_text())["api_key"]
        assert listed() == ["From another", "From one"]
        assert local_server.running() == first

        # As after a reboot, with its port taken by something else.
        os.kill(first["pid"], signal.SIGKILL)
        eventually(lambda: local_server.running() is None)
        with eventually(take_port):
            await call(client, "store_memory", content="Later")
    assert listed() == ["From another", "From one", "Later"]
    assert json.loads(config_file.read_text())["api_key"] == key
    assert reverie("stop").out == "Stopped.\n"
    assert local_server.running() is None


async def test_the_handshake_does_not_wait_for_a_model(unconfigured, home):
    with socket.create_server(("127.0.0.1", 0)) as silent_hub:
        download = {
            "REVERIE_EMBEDDER": "local",
            "HF_HOME": str(home / "models"),
            "HF_HUB_OFFLINE": "0",
            "HF_ENDPOINT": f"http://127.0.0.1:{silent_hub.getsockname()[1]}",
            "no_proxy": "127.0.0.1",
        }
        async with editor(env=download) as client:
            assert "store_memory" in [tool.name for tool in (await client.list_tools()).tools]
        assert not local_server.Client(local_server.running()["url"]).is_up()


def test_whoever_starts_the_local_server_sees_its_upgrade(unconfigured, reverie):
    with local_servers(Settings()) as running:
        install_schema(running.database_url, "0001")
        said = reverie("setup").err
    assert "reverie restore" in said and "Upgraded in" in said


def test_a_local_server_that_cannot_start_says_why(unconfigured, reverie, monkeypatch):
    monkeypatch.setenv("REVERIE_EMBEDDER", "misspelt")
    result = reverie("setup")
    assert result.code == 1
    assert "REVERIE_EMBEDDER" in result.err


async def test_memex_tools_take_the_default_project_only_when_storing(signed_in, project):
    async with editor("--tools", "memex", env={"MEMEX_DEFAULT_PROJECT": "garden"}) as client:
        assert "memory_search" in [tool.name for tool in (await client.list_tools()).tools]
        await call(client, "memory_append", content="Sow beans in May")
        await call(client, "memory_append", content="Soak beans overnight", project="kitchen")
        found = await call(client, "memory_search", query="beans")
    assert {result["content"]: result["project"] for result in found["results"]} == {
        "Sow beans in May": "garden",
        "Soak beans overnight": "kitchen",
    }
