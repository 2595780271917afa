"""Installs each peer in a virtual environment of its own: their dependencies conflict.

python -m benchmarks.peers.install DIRECTORY
"""

import shutil
import subprocess
import sys
from pathlib import Path

# Asked for first and by version, so that no peer pulls in a different build.
TORCH = "torch==2.13.0"
PACKAGES = {
    "mem0": ["mem0ai[nlp]==2.2.1", "sentence-transformers", "psycopg[binary]", "psycopg-pool"],
    "hindsight": ["hindsight-api-slim[local-ml]==1.2.0"],
}
SPACY_MODEL = "en_core_web_sm"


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


def _add_spacy_model(home: Path) -> None:
    """Without it mem0 loses its lemmas, which would make the comparison unfair."""
    if not shutil.which("micromamba"):
        subprocess.run([home / "bin/python", "-m", "spacy", "download", SPACY_MODEL], check=True)
        return
    prefix = home / "spacy-model"
    create = ["micromamba", "create", "-qy", "--no-deps", "-c", "conda-forge", "-p", str(prefix)]
    subprocess.run([*create, f"spacy-model-{SPACY_MODEL}"], check=True)
    site = next(home.glob("lib/python*/site-packages"))
    for folder in prefix.glob(f"{SPACY_MODEL}*"):
        shutil.copytree(folder, site / folder.name, dirs_exist_ok=True)


if __name__ == "__main__":
    for name in PACKAGES:
        print(name, install(name, Path(sys.argv[1])))
