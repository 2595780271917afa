#!/usr/bin/env bash
# The Python SDK's adapters, against the real frameworks and a real server.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
make adapters ADAPTERS="$work/venv"
