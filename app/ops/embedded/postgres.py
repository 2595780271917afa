"""Creates and starts the Postgres cluster under the data directory."""

import os
import shutil
from pathlib import Path

from app.core.errors import SetupError
from app.ops.embedded.account import Account, postgres_account
from app.ops.embedded.binaries import Postgres, find_postgres
from app.ops.embedded.daemon import Daemon, answers

NAME = "reverie"  # of the superuser and of the database
PORT = 5432  # only names the socket file

OPTIONS = {
    "listen_addresses": "",
    "port": str(PORT),
    "unix_socket_permissions": "0700",
    "fsync": "on",
    "timezone": "UTC",
    "log_timezone": "UTC",
    # Errors quote values, statements and rows, and so could hold memory text. This level is above
    # ERROR: the log keeps starts, stops and crashes, and the client still gets every error.
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_parameter_max_length": "0",
    "log_checkpoints": "off",
    "log_autovacuum_min_duration": "-1",
}

# Written once into postgresql.conf, where an operator can change them.
TUNING = """
shared_buffers = 192MB
work_mem = 8MB
maintenance_work_mem = 128MB
autovacuum_work_mem = 32MB
autovacuum_naptime = 5s
random_page_cost = 1.1
jit = off
# Containers have only 64 MB of /dev/shm, which parallel queries and index builds would overrun.
max_parallel_workers_per_gather = 0
max_parallel_maintenance_workers = 0
"""


def start_postgres(daemon: Daemon, data_dir: Path, sockets: Path, configured: Path | None) -> str:
    """Start it unless it is running, and return its URL."""
    cluster, socket_dir = data_dir / "postgres", sockets / "pg"

    def ready() -> bool:
        return _pid_file(cluster)[7:8] == ["ready"] and answers(socket_dir / f".s.PGSQL.{PORT}")

    if not daemon.serving(ready):
        postgres = find_postgres(configured, cluster)
        account = postgres_account(postgres.bin / "postgres", cluster)
        if not cluster.exists() or not any(cluster.iterdir()):
            _create(daemon, postgres, account, cluster)
        _clear_pid_file(cluster)
        shutil.rmtree(socket_dir, ignore_errors=True)
        socket_dir.mkdir(mode=0o700)
        account.own(socket_dir)
        account.own(cluster)
        if not account.enters_ours:
            sockets.chmod(0o711)
        options = OPTIONS | {"unix_socket_directories": str(socket_dir)}
        flags = [f"--{name}={value}" for name, value in options.items()]
        daemon.start([*account.launcher, postgres.bin / "postgres", "-D", cluster, *flags], ready)
    return f"postgresql://{NAME}@/{NAME}?host={socket_dir}&port={PORT}"


def _create(daemon: Daemon, postgres: Postgres, account: Account, cluster: Path) -> None:
    """Build it aside and rename it, so that an interruption leaves no half-made cluster."""
    draft = cluster.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    account.own(draft)
    flags = ["--encoding=UTF8", "--locale=C", "--auth-local=trust", "--auth-host=reject"]
    # Every commit waits while a new file of the log is filled with zeros. The default is 16 MB.
    flags += ["--wal-segsize=2"]
    if postgres.major >= 17:
        flags += ["--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
    daemon.run([*account.launcher, postgres.bin / "initdb", "-D", draft, "-U", NAME, *flags])
    alone = ["--single", "-D", str(draft), "--exit_on_error=on", "postgres"]
    daemon.run([*account.launcher, postgres.bin / "postgres", *alone], f"CREATE DATABASE {NAME}\n")
    with (draft / "postgresql.conf").open("a") as conf:
        conf.write(TUNING)
        conf.flush()
        os.fsync(conf.fileno())
    draft.rename(cluster)
    parent = os.open(cluster.parent, os.O_RDONLY)
    os.fsync(parent)
    os.close(parent)


def _pid_file(cluster: Path) -> list[str]:
    try:
        return [line.strip() for line in (cluster / "postmaster.pid").read_text().splitlines()]
    except FileNotFoundError:
        return []


def _clear_pid_file(cluster: Path) -> None:
    """Postgres would refuse to start if the dead server's process id is unreaped or reused."""
    lines = _pid_file(cluster)
    if len(lines) > 1 and _works_in(lines[0], cluster):
        raise SetupError(
            f"A Postgres that Reverie did not start (process {lines[0]}) is using {cluster}. "
            "Stop it, or set REVERIE_DATABASE_URL to it."
        )
    # Without /proc that cannot be ruled out, and Postgres makes its own check.
    if Path("/proc/self/cwd").exists():
        (cluster / "postmaster.pid").unlink(missing_ok=True)


def _works_in(pid: str, cluster: Path) -> bool:
    process = Path("/proc", pid.lstrip("-"))  # negative in single-user mode
    try:
        return (process / "comm").read_text().startswith("post") and (
            (process / "cwd").samefile(cluster)
        )
    except PermissionError:
        return True
    except OSError:
        return False
