#!/usr/bin/env bash
# The Python SDK as users get it: alone, outside the checkout, against a live server.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
[[ -x .venv/bin/reverie ]] || make .venv/.installed
.venv/bin/python -m pip install --quiet --disable-pip-version-check --target "$work/uv" uv
uv=$work/uv/bin/uv

# A repository with nothing but the SDK shows that it needs no other file.
git init --quiet "$work/repository"
git ls-files -z --cached --others --exclude-standard sdk/python |
    tar --create --null --files-from - | tar --extract -C "$work/repository"
cd "$work/repository"
git add .
git -c user.name=ci -c user.email=ci@example.com commit --quiet --message SDK

# The manual's install lines: from a path, then from a git URL.
unset PYTHONPATH
"$uv" venv --quiet --python "$checkout/.venv/bin/python" "$work/venv"
pip() {
    "$uv" pip "$@" --quiet --python "$work/venv" --reinstall-package reverie-client
    "$work/venv/bin/python" -c 'import reverie_client'
}
export REPOSITORY_URL=file://$PWD
eval "$(grep '^pip install' "$checkout/docs/sdk-python.md")"

"$uv" pip install --quiet --python "$work/venv" pytest pytest-timeout
"$work/venv/bin/pytest" "$checkout/sdk/python/tests/test_installed.py"
