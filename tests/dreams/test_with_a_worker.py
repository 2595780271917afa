import asyncio
import os
import subprocess
import sys

import pytest

from tests.dreams.stories import KILN, dreamed, said
from tests.harness import eventually


@pytest.fixture
def service(start_service):
    return start_service(with_worker=True, embedder="none")


def test_it_dreams_on_time_though_redis_was_flushed(service, api):
    api.batch(said(KILN))
    eventually(lambda: api.ok("GET", "/schedule")["next_dream_at"])
    service.run(service.runtime.redis.flushdb())
    service.clock.advance(hours=6)
    assert len(eventually(lambda: dreamed(api))) == 1


def test_the_mcp_tool_waits_for_its_dream(api):
    async def call():
        async with api.mcp() as client:
            return (await client.call_tool("dream", {})).structured_content

    api.batch(said(KILN))
    result = asyncio.run(call())
    assert result["status"] == "done" and "kiln" in result["notes"][0]["content"]


def test_the_command_shows_a_dream_and_undoes_it(api, tmp_path):
    def reverie(*arguments):
        account = {"REVERIE_URL": api.url, "REVERIE_API_KEY": api.key}
        environment = os.environ | account | {"XDG_CONFIG_HOME": str(tmp_path)}
        command = [sys.executable, "-m", "app.cli", "dream", *arguments]
        return subprocess.check_output(command, env=environment, text=True)

    api.batch(said([*KILN, "I painted the kiln \x1b[2Jgreen on 4 April."]))
    shown = reverie()
    assert "Ida on kiln" in shown and "\\x1b[2J" in shown and "\x1b" not in shown
    written = len(dreamed(api))
    assert f"{written} deleted" in reverie("--undo", "1") and dreamed(api) == []
