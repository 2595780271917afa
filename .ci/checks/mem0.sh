#!/usr/bin/env bash
# mem0's own clients, in environments of their own, against a live server on loopback.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d /tmp/reverie-mem0.XXXXXX)
trap 'rm -rf "$work"' EXIT
[[ -x .venv/bin/reverie ]] || make .venv/.installed
source .ci/node.sh

cp tests/mem0_clients/{package.json,clients.test.js} "$work"
# The peers are the database drivers of mem0's own engine, which its client never loads.
(cd "$work" && npm install --legacy-peer-deps --ignore-scripts --no-audit --no-fund --silent) &
npm=$!
python3 -m pip install --quiet --disable-pip-version-check --target "$work/uv" uv
"$work/uv/bin/uv" venv --quiet --python .venv/bin/python "$work/venv"
install() { "$work/uv/bin/uv" pip install --quiet --python "$work/venv" "$@"; }
install mem0ai==2.2.1
install mem0ai==1.0.11 --no-deps --target "$work/version_1"
wait "$npm"

.venv/bin/python -m tests.mem0_clients "$work"
