#!/usr/bin/env bash
# The tests that need programs which pip cannot install.
set -euo pipefail

if ! command -v chromium >/dev/null || [ ! -x /usr/sbin/pgbouncer ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium pgbouncer >/dev/null
fi
make test ARGS="-m tools"
