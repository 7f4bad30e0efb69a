#!/bin/sh
# Takes a data folder of 0.1.0 through today's game, then release 0.2.0, and back. Every replay must then play.
# It builds 0.2.0 from the repository's history, which takes some minutes the first time.
set -eu
cd "$(dirname "$0")/.."

target=${CARGO_TARGET_DIR:-target}
revision=$(sed -n 's/^cargo install .* --rev \([0-9a-f]*\) .*glyphfall-0\.2\.0 .*/\1/p' docs/changelog.md)
cargo install --git "file://$PWD" --rev "$revision" --locked --root "$target/0.2.0" glyphfall
cargo build --locked
converter=$target/0.2.0/bin/glyphfall
game=$target/debug/glyphfall

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
data=$scratch/data
fixtures=tests/fixtures/v2
mkdir -p "$data/packs" "$data/replays"
cp -R "$fixtures/packs/omnibus" "$data/packs/"
cp "$fixtures/records-full.json" "$data/records.json"
cp "$fixtures"/replays/*.replay "$data/replays/"
cp "$fixtures/runs/pack/run.json" "$fixtures/runs/pack/run.replay" "$data/"

# The checksums of all that 0.2.0 must leave alone.
saves() {
    find "$data" -type f ! -path "$data/replays/*" -exec cksum {} + | sort
}

# The replay, which is the first argument, ends on the hash in the second: the result that 0.1.0 printed for it.
ends_as_released() {
    hash=$(grep -o '"hash":"[0-9a-f]*"' "$2")
    "$game" sim --replay "$1" --data-dir "$data" | grep -qF "$hash" || {
        echo "replay $1 does not end on $hash" >&2
        exit 1
    }
}

"$game" sim --continue --ticks 60 --data-dir "$data" >/dev/null
saves >"$scratch/before"
"$converter" shot --data-dir "$data" --out "$scratch/title.txt"
saves | diff "$scratch/before" -

for result in "$fixtures"/replays/*.json; do
    name=$(basename "$result")
    ends_as_released "${name%%-*}" "$result"
done
ends_as_released "$data/replays/unfinished-1.replay" "$fixtures/runs/pack/replayed.json"
"$game" sim --continue --ticks 60 --data-dir "$data" >/dev/null
echo "Every replay of 0.1.0 was converted and plays, and the saved run goes on."
