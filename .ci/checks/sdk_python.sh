#!/usr/bin/env bash
# The Python SDK as users get it: alone, outside the checkout, against a live server.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
[[ -x .venv/bin/reverie ]] || make .venv/.installed
python3 -m pip install --quiet --disable-pip-version-check --target "$work/uv" uv
uv=$work/uv/bin/uv

# A repository with nothing but the SDK shows that it needs no other file.
git init --quiet "$work/repository"
git ls-files -z --cached --others --exclude-standard sdk/python |
    tar --create --null --files-from - | tar --extract -C "$work/repository"
cd "$work"
git -C repository add .
git -C repository -c user.name=ci -c user.email=ci@example.com commit --quiet --message SDK

unset PYTHONPATH
"$uv" venv --quiet --python python3 venv
"$uv" pip install --quiet --python venv "git+file://$work/repository#subdirectory=sdk/python"
venv/bin/python -c 'import reverie_client'

"$uv" build --quiet --python python3 --out-dir dist repository/sdk/python
"$uv" pip install --quiet --python venv --reinstall-package reverie-client dist/*.whl \
    pytest pytest-timeout
venv/bin/pytest "$checkout/sdk/python/tests/test_installed.py"
