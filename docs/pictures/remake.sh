#!/bin/sh
# Remakes the README's pictures. All but the chain and the Bindery are moments of one bot's run.
# A change to the rules moves those moments, so look at the results.
set -eu
cd "$(dirname "$0")/../.."

glyphfall() {
    ${GLYPHFALL:-cargo run --quiet --release --} "$@"
}

shot() {
    file=docs/pictures/$1
    shift
    glyphfall shot --seed 6 --bot --out "$file" "$@"
}

chain=docs/pictures/chain
glyphfall shot --stage $chain.toml --script $chain.txt --from 0 --ticks 420 --size 800x520 --out $chain.gif

# The Bindery is shown as a bot has left it. The script turns the pages that come up first.
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
cp tests/fixtures/v3/records.json "$home"
seq 70 70 350 | sed 's/$/ +confirm -confirm/' >"$home/turn.txt"
glyphfall shot --mode bindery --data-dir "$home" --script "$home/turn.txt" --ticks 500 --out docs/pictures/bindery.png

shot fight.gif --from 17685 --ticks 17823 --size 960x600
shot scriptorium.png --ticks 5303
shot archive.png --ticks 13401
shot foundry.png --ticks 27437
shot margin.png --ticks 42257
