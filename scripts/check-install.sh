#!/usr/bin/env bash
# Installs the committed package in each way that a user can, and runs what was installed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
hash micromamba || { echo "FAILED: these checks need micromamba, to install the newest Node" >&2; exit 1; }
work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
export XDG_CACHE_HOME="$work/user-cache" npm_config_loglevel=error npm_config_prefer_offline=true
export YARN_CACHE_FOLDER="$work/yarn-cache" YARN_REGISTRY="$(npm config get registry)"
export WORDLE_SOLVER_HOME="$work/home"
unset WORDLE_SOLVER_CACHE_DIR
MOST_FILES=500

expect() {
  [ "$2" = "$3" ] || { echo "FAILED: $1 gave \"$2\", not \"$3\"" >&2; exit 1; }
}

yarn() {
  "$work/yarn/bin/yarn" --silent --non-interactive "$@"
}

# check npm|yarn local|global tarball|git
check() {
  local name="$1${label:-}-$2-$3" source="$tarball" bin manual
  [ "$3" = tarball ] || source="git+file://$root#$(git -C "$root" rev-parse HEAD)"
  mkdir "$work/$name" && cd "$work/$name"
  case "$1 $2" in
    *local) echo '{ "type": "module", "private": true }' > package.json; bin="$PWD/node_modules/.bin" ;;
    *global) bin="$PWD/bin" ;;
  esac
  case "$1 $2" in
    "npm local") npm install --allow-git=all "$source" ;;
    "npm global") npm install --global --allow-git=all --prefix "$PWD" "$source" ;;
    "yarn local") yarn add "$source" ;;
    "yarn global") yarn global add --prefix "$PWD" --global-folder "$PWD/packages" "$source" ;;
  esac > install.log 2>&1 || { cat install.log >&2; echo "FAILED: $name did not install" >&2; exit 1; }

  cd /
  expect "$name: solve" "$("$bin/wordle-solver" --board raise:bygbb --print guess)" agony
  expect "$name: table" "$("$bin/wordle-solver" --board raise:bygbb --format table | grep -cE '\b1\b.*agony.*3\.4')" 1
  expect "$name: threads" "$("$bin/wordle-solver" openers --exact --top 1 --shortlist 1 --no-cache -q --no-header | cut -f2)" soare
  expect "$name: codenames" "$("$bin/codenames" clue --own cat,dog --json | grep -c '"clue"' | sed 's/^[1-9].*/yes/')" yes
  if [ "$1 $2" = "npm global" ]; then
    manual="$(npm root --global --prefix "$work/$name")/wordle-solver/dist/man/wordle-solver.1"
    expect "$name: man page" "$(grep -c '^\.TH' "$manual")" 1
  fi
  echo "ok: $name"
}

# The newest npm needs a newer Node than the package does, so the package is tried on that one too.
use_newest_npm() {
  micromamba create --yes --quiet --prefix "$work/node" --override-channels --channel conda-forge nodejs > /dev/null
  PATH="$work/newest/bin:$work/node/bin:$PATH"
  npm install --global --prefix "$work/newest" npm@latest --prefer-offline=false > /dev/null
  hash -r
  label="-$(npm --version)"
}

# The build is already there, and packing must not redo it under other checks.
tarball="$work/$(cd "$root" && npm pack --ignore-scripts --pack-destination "$work" | tail -n 1)"
files=$(tar -tzf "$tarball" | wc -l)
[ "$files" -le "$MOST_FILES" ] || expect "counting the tarball's files" "$files" "at most $MOST_FILES"
expect "looking for the notices" "$(tar -tzf "$tarball" | grep -c THIRD-PARTY-NOTICES)" 1

# Each install from git builds the package, so the usual run has only npm's global ones. With "all", it has the other three too.
(use_newest_npm; for way in "global git" "global tarball"; do check npm $way; done) &
with_newest=$!
npm install --global --prefix "$work/yarn" --ignore-scripts yarn@1.22.22 > /dev/null
(for way in "local tarball" "global tarball"; do check yarn $way; done) &
with_yarn=$!
(check npm global git) &
global_from_git=$!
for way in "local tarball" "global tarball"; do check npm $way; done
if [ "${1:-}" = all ]; then
  check npm local git
  check yarn local git
  check yarn global git
fi

cd "$work/npm-local-tarball"
expect "listing what was installed" "$(ls node_modules)" wordle-solver
cp "$root/test/package/consumer.ts" .
"$root/node_modules/.bin/tsc" --strict --module nodenext consumer.ts
expect "the library" "$(node consumer.js)" "agony 1"
echo "ok: the library and its types"

wait "$with_yarn"
wait "$global_from_git"
wait "$with_newest"
[ "$(uname)" != Linux ] || expect "the user's cache" "$(ls "$XDG_CACHE_HOME"/wordle-solver/*.csv | wc -l)" 1
