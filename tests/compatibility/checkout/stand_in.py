"""Becomes the top `conftest.py` of a release's copy. Its tests then get a server of this version.

Both versions' packages are named `app`, so that server is a process of its own: `server.py`.
"""

import json
import os
import runpy
import subprocess
import sys
from contextlib import contextmanager

from reverie_client import types

from app.cli import diagnosis
from tests import harness

TODAY = os.environ["TODAY"]


class Service(harness.Service):
    def __init__(self, process, settings):
        self.process, self.settings, self.clock = process, settings, harness.MovableClock()
        self.url = json.loads(process.stdout.readline())

    def call(self, method, *arguments):
        print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def run_jobs(self):
        return self.call("run_jobs")

    def sql(self, statement):
        return self.call("sql", statement)

    def tables_holding(self, text, api):
        return set(self.call("tables_holding", text, api.tenant_id))


@contextmanager
def running(settings, clock=None, with_worker=False):
    values = json.dumps([settings.model_dump(mode="json", exclude_unset=True), with_worker])
    with subprocess.Popen(
        [sys.executable, "-m", "tests.compatibility.checkout.server", values],
        cwd=TODAY,
        env=os.environ | {"PYTHONPATH": TODAY},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield Service(process, settings)


harness.running = running
# One test wants a reply to have exactly the fields that it knew, and a release may add some.
types.StoredMemory.__annotations__["merged"] = bool
# Another wants the doctor to have nothing to note, and it rightly notes a newer server.
diagnosis.__version__ = runpy.run_path(f"{TODAY}/app/__init__.py")["__version__"]
