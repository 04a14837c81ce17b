#!/usr/bin/env bash
# Installs the built package and its Python package as a user does, outside the checkout, and checks what was installed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
hash micromamba || { echo "FAILED: the Python checks need micromamba, to install their tools" >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATH="$work/npm/bin:$work/python/bin:$PATH" WORDLE_SOLVER_HOME="$work/home" WORDLE_SOLVER_CACHE_DIR="$work/cache"
export npm_config_loglevel=error OPENBLAS_NUM_THREADS=1
cd "$work"

# The oldest Python that the package allows.
micromamba create --yes --quiet --no-pyc --prefix "$work/python" --override-channels --channel conda-forge \
  python=3.10 gymnasium pip flit-core pytest ruff mypy
tarball=$(cd "$root" && npm pack --ignore-scripts --pack-destination "$work" | tail -n 1)
npm install --global --prefix "$work/npm" "./$tarball" > /dev/null
pip install --quiet --no-build-isolation --no-deps --root-user-action ignore "$work/npm/lib/node_modules/wordle-solver/python"

status=0
mypy --strict "$root/python/wordle_solver" &
types=$!
(cd "$root" && ruff check --no-cache --config python/pyproject.toml . && ruff format --no-cache --config python/pyproject.toml --check python docs/examples) || status=1
pytest --quiet -p no:cacheprovider "$root/python/tests" || status=1
wait "$types" || status=1
exit "$status"
