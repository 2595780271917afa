"""Installs each peer in a virtual environment of its own: their dependencies conflict.

python -m benchmarks.peers.install DIRECTORY
"""

import shutil
import subprocess
import sys
from pathlib import Path

from app.ops.embedded.binaries import find_postgres
from app.settings import Settings

# Asked for first and by version, so that no peer pulls in a different build.
TORCH = "torch==2.13.0"
PACKAGES = {
    "mem0": ["mem0ai[nlp]==2.2.1", "sentence-transformers", "psycopg[binary]", "psycopg-pool"],
    "hindsight": ["hindsight-api-slim[local-ml]==1.2.0"],
}
SPACY_MODEL = "en_core_web_sm"
POSTGRES = ["postgresql=18", "pgvector"]
_FROM_CONDA_FORGE = ["micromamba", "create", "-qy", "-c", "conda-forge"]


def install(peer: str, directory: Path) -> Path:
    """The folder of the peer's programs. A finished installation is reused."""
    home = directory / peer
    if not (home / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        pip = [str(home / "bin/pip"), "install", "--quiet", "--no-compile"]
        subprocess.run([*pip, TORCH], check=True)
        subprocess.run([*pip, TORCH, *PACKAGES[peer]], check=True)
        if peer == "mem0":
            _add_spacy_model(home)
        (home / "installed").touch()
    return home / "bin"


def install_postgres(directory: Path) -> Path:
    """The folder of a Postgres for the peers. Hindsight's migration needs the extension pg_trgm,
    which the one that comes with Reverie lacks."""
    prefix = directory / "postgres"
    usual = find_postgres(Settings().postgres_bin, prefix).bin
    if any(usual.parent.glob("lib/**/pg_trgm.*")):
        return usual
    if not (prefix / "installed").exists():
        if not shutil.which("micromamba"):
            raise SystemExit(
                "Hindsight needs a Postgres with pg_trgm and pgvector. Install micromamba, which "
                "will fetch one, or set REVERIE_POSTGRES_BIN to the bin directory of one."
            )
        subprocess.run([*_FROM_CONDA_FORGE, "-p", prefix, *POSTGRES], check=True)
        (prefix / "installed").touch()
    return prefix / "bin"


def _add_spacy_model(home: Path) -> None:
    """Without it mem0 loses its lemmas, which would make the comparison unfair."""
    if not shutil.which("micromamba"):
        subprocess.run([home / "bin/python", "-m", "spacy", "download", SPACY_MODEL], check=True)
        return
    prefix = home / "spacy-model"
    create = [*_FROM_CONDA_FORGE, "--no-deps", "-p", str(prefix)]
    subprocess.run([*create, f"spacy-model-{SPACY_MODEL}"], check=True)
    site = next(home.glob("lib/python*/site-packages"))
    for folder in prefix.glob(f"{SPACY_MODEL}*"):
        shutil.copytree(folder, site / folder.name, dirs_exist_ok=True)


if __name__ == "__main__":
    for name in PACKAGES:
        print(name, install(name, Path(sys.argv[1])))
