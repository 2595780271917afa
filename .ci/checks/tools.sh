#!/usr/bin/env bash
# The tests that need programs which pip cannot install. `.ci/run` brings docker-compose and Caddy.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! type chromium promtool /usr/sbin/{haproxy,pgbouncer} >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        chromium haproxy pgbouncer prometheus >/dev/null
fi
make test ARGS="-m tools"
