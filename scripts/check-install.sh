#!/usr/bin/env bash
# Installs the committed package in each way that a user can, and runs what was installed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
export XDG_CACHE_HOME="$work/user-cache" npm_config_loglevel=error npm_config_prefer_offline=true
unset WORDLE_SOLVER_CACHE_DIR

expect() {
  [ "$2" = "$3" ] || { echo "FAILED: $1 gave \"$2\", not \"$3\"" >&2; exit 1; }
}

check_commands() {
  cd /
  expect "$1: solve" "$("$2/wordle-solver" --board raise:bygbb --print guess)" agony
  expect "$1: search" "$("$2/wordle-solver" openers --exact --top 1 --shortlist 1 --no-cache -q --no-header | cut -f2)" soare
  expect "$1: codenames" "$("$2/codenames" clue --own cat,dog --json | grep -c '"clue"' | sed 's/^[1-9].*/yes/')" yes
  echo "ok: $1"
}

install_locally() {
  mkdir "$work/$1" && cd "$work/$1"
  echo '{ "type": "module" }' > package.json
  npm install "$2" > /dev/null
  check_commands "$1" "$work/$1/node_modules/.bin"
}

# The build is already there, and packing must not redo it under other checks.
tarball=$(cd "$root" && npm pack --ignore-scripts --pack-destination "$work" | tail -n 1)
install_locally tarball "$work/$tarball"

cd "$work/tarball"
cp "$root/test/package/consumer.ts" .
"$root/node_modules/.bin/tsc" --strict --module nodenext consumer.ts
expect "the library" "$(node consumer.js)" "agony 1"
echo "ok: the library and its types"

# Each of these builds the package, so they run side by side.
install_locally git-local "git+file://$root" &
local_install=$!
cd "$work"
npm install --global --prefix "$work/global" "git+file://$root" > /dev/null
check_commands git-global "$work/global/bin"
wait "$local_install"

[ "$(uname)" != Linux ] || expect "the user's cache" "$(ls "$XDG_CACHE_HOME"/wordle-solver/*.csv | wc -l)" 1
