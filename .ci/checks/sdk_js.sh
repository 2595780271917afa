#!/usr/bin/env bash
# The JavaScript SDK as users get it: packed, installed outside the checkout, against a live server.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d /tmp/reverie-js.XXXXXX)
chmod 755 "$work"
trap 'rm -rf "$work"' EXIT
[[ -x .venv/bin/reverie ]] || make .venv/.installed
source .ci/node.sh

for name in $(compgen -e); do
    case $name in
    REVERIE_POSTGRES_BIN) ;;
    REVERIE_* | CORTEX_* | CLAUDE_*) unset "$name" ;;
    esac
done
# The tests change HOME, and npm must still find its registry and its cache.
npm_config_userconfig=$(npm config get userconfig)
npm_config_cache=$(npm config get cache)
export npm_config_userconfig npm_config_cache npm_config_prefer_offline=true
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false
export CHECKOUT=$PWD SOURCE=$work/source TOOLS=$work/built/sdk/js/node_modules TMPDIR=$work

mkdir "$SOURCE" "$work/app"
git ls-files -z --cached --others --exclude-standard sdk/js openapi |
    tar --create --null --files-from - | tar --extract -C "$SOURCE"
cp -r "$SOURCE" "$work/built"
cp -r sdk/js/test "$work/app"
(cd "$work/built/sdk/js" && npm pack --loglevel error --pack-destination "$work")
TARBALL=$(echo "$work"/*.tgz)
export TARBALL

cd "$work/app"
echo '{"type": "module"}' >package.json
npm install "$TARBALL"
[[ $(ls node_modules) == reverie-client ]] || { echo "The SDK has a dependency." >&2 && exit 1; }

cd "$CHECKOUT"
.venv/bin/python -m tests.compatibility.js_sdk "$work/built/sdk/js"
.venv/bin/python - "$work/app" --test-concurrency=2 --test-timeout=600000 "$@" <<'PYTHON'
import os, subprocess, sys
from pathlib import Path
from benchmarks.service import temporary_service

app, *options = sys.argv[1:]
node = ["node", "--test", "--test-reporter=spec", *options, *Path(app).glob("test/*.test.js")]
with temporary_service({"REVERIE_AUTO_DREAM": "0", "REVERIE_VERIFIABLE_LOG": "1"}) as server:
    sys.exit(subprocess.call(node, cwd=app, env=os.environ | {"SERVER": server.url}))
PYTHON
