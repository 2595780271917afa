# Sourced by the checks that need Node.js. If the machine has none, it is installed under $work.
if ! type node npm >/dev/null 2>&1; then
    micromamba create --yes --quiet --prefix "$work/node" --override-channels \
        --channel conda-forge 'nodejs>=20'
    PATH=$work/node/bin:$PATH
fi
