"""`python -m tests.compatibility.fixtures` has this version write a sample of each stored format.

They go in `releases/<version>`, beside `record.json`: the keys that open them, and what the
service answered at the time. No key there opens anything else.
"""

import json
import os
import re
import subprocess
import sys
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pydantic import SecretStr

import tests.conftest  # noqa: F401 (keeps a developer's own settings and keys out)
from app import __version__
from app.accounts.tenants import create_invite
from app.cli import config
from app.cli.api import local_server
from app.events.jobs.runner import run_next_job
from app.ops.backups.create import create_backup
from app.ops.embedded.binaries import find_postgres
from app.ops.embedded.servers import local_servers
from app.ops.verifiable.anchors import anchor_job
from app.settings import Settings
from tests.compatibility import story
from tests.fakes.messages import fake_messages
from tests.fakes.solana import fake_solana
from tests.harness import Api, MovableClock, new_database, running

RELEASES = Path(__file__).with_name("releases")
# Fixed, and in the past, so that nothing in a sample expires as the years go by.
BEGINS = datetime(2026, 3, 2, 9, tzinfo=UTC)
LOGGED = {"verifiable_log": True, "log_key": b64encode(b"L" * 32).decode()}
ENCRYPTED = LOGGED | {"master_key": b64encode(b"M" * 32).decode()}
READS = [
    *("/memories?limit=100", "/memories?forgotten=true", "/memories/3/history", "/links"),
    *("/entities?q=Nora", "/state?namespace=home/studio&related_user=ida", "/dreams/1"),
    *("/imports", "/snapshots", "/keys", "/apps", "/wallets", "/tenant", "/log?limit=100"),
    *("/log/head", "/memories/1/receipt"),
]


def clock_at(moment):
    clock = MovableClock()
    clock.offset = moment - clock()
    return clock


def dump(settings, *flags):
    """Plain SQL, without the comments and settings that tie it to one version of Postgres."""
    program = find_postgres(settings.postgres_bin, Path(os.devnull)).bin / "pg_dump"
    command = [program, "--schema=reverie", "--no-owner", *flags, settings.database_url]
    text = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    noise = r"\n*^--\n(-- .*\n)+--$\n*|^(\\(un)?restrict|SET \w+_timeout|-- Dumped) .*\n+"
    return re.sub(noise, "\n", text, flags=re.MULTILINE).strip() + "\n"


def write(folder, servers, llm, solana):
    clock, url = clock_at(BEGINS), new_database(servers.database_url)
    anchored = {"anchor_rpc_url": solana.url, "anchor_key": SecretStr(str(solana.payer))}
    common = {"data_dir": servers.data_dir, "database_url": url, "redis_url": servers.redis_url}
    common |= {"rate_limit": 0, "auto_dream": False, **llm.settings(), **anchored}
    common |= {"extract_facts": True, "extract_delay": 0}
    tenants = {}
    for name, values in (("plain", LOGGED), ("encrypted", ENCRYPTED)):
        with running(Settings(**common, **values), clock) as service:
            tenants[name] = story.live(service, service.register(name), llm)

    with running(Settings(**common, **ENCRYPTED), clock) as service:
        for span in ({"hours": 25}, {"minutes": 1}):
            clock.advance(**span)
            while service.run(run_next_job(service.runtime, {"anchor": anchor_job})):
                pass
        plain, encrypted = (Api(service.url, t["key"], t["tenant_id"]) for t in tenants.values())
        (folder / "export.json").write_bytes(plain.get("/export").content)
        story.leave_an_import_half_done(service, encrypted)
        story.leave_loose_ends(service, encrypted)
        invite = service.run(create_invite(service.runtime, 1, timedelta(days=7))).invite
        for api, held in zip((plain, encrypted), tenants.values(), strict=True):
            held["replies"] = {path: api.ok("GET", path) for path in READS}
        (folder / "database.sql").write_text(dump(service.settings, "--inserts"), encoding="utf-8")
        service.run(create_backup(url, folder / "backup.zip", clock()))

    record = {"at": clock().isoformat(), "settings": ENCRYPTED, "invite": invite}
    text = json.dumps(record | {"tenants": tenants}, ensure_ascii=False, separators=(",", ":"))
    (folder / "record.json").write_text(text.replace(',"/', ',\n"/') + "\n", encoding="utf-8")
    (folder / "config.json").write_bytes(_config(servers.data_dir, tenants["plain"]))


def _config(home, held):
    """As `reverie setup` saves it."""
    with patch.dict(os.environ, XDG_CONFIG_HOME=str(home), APPDATA=str(home)):
        local_server._save({"url": "http://127.0.0.1:8123", "data_dir": "/var/lib/reverie"})
        config.save({"api_key": held["key"], "tenant_id": held["tenant_id"]})
        return config.path().read_bytes()


def main():
    folder = RELEASES / __version__
    if folder.exists() and "--replace" not in sys.argv:
        sys.exit(f"{folder} exists. Pass --replace only if that version was never released.")
    with TemporaryDirectory() as scratch, fake_messages() as llm, fake_solana() as solana:
        draft = Path(scratch, "draft")
        draft.mkdir()
        with local_servers(Settings(data_dir=Path(scratch, "servers"))) as servers:
            write(draft, servers, llm, solana)
        folder.mkdir(parents=True, exist_ok=True)
        for file in draft.iterdir():
            (folder / file.name).write_bytes(file.read_bytes())


if __name__ == "__main__":
    main()
