"""Runs each of mem0's clients against a real server. .ci/checks/mem0.sh installs them."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.service import temporary_service
from tests.edges.dashboard.visitor import Visitor
from tests.harness import Api

HERE, INSTALLED = Path(__file__).parent, Path(sys.argv[1])
PYTHON = INSTALLED / "venv/bin/python"
CLIENTS = [
    ([PYTHON, HERE / "current.py"], {}),
    ([PYTHON, HERE / "version_1.py"], {"PYTHONPATH": str(INSTALLED / "version_1")}),
    (["node", "--test", "--test-reporter=spec", "clients.test.js"], {}),
]

with temporary_service({"REVERIE_AUTO_DREAM": "0"}) as server:
    for command, variables in CLIENTS:
        key = Api(server.url).ok("POST", "/register", json={"name": "mem0"})["api_key"]
        # Nothing of the developer's: no key of mem0's or OpenAI's, and no proxy.
        environment = {"PATH": os.environ["PATH"], "HOME": str(INSTALLED), **variables}
        environment |= {"MEM0_TELEMETRY": "false", "HOST": f"{server.url}/mem0", "KEY": key}
        subprocess.run(command, cwd=INSTALLED, env=environment, check=True, timeout=300)
        with Visitor(server.url) as visitor:
            visitor.sign_in(key)
            assert "allergic to sesame" in visitor.read("/ui"), "the dashboard does not show it"
        print(f"Passed: {Path(command[-1]).name}", flush=True)
