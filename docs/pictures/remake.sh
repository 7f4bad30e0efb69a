#!/bin/sh
# Remakes the manual's pictures. The fights are moments of one bot's run.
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

# The Bindery and the history are shown as a bot has left them. The script turns the pages that come up first.
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
cp tests/fixtures/v3/records.json "$home"
seq 70 70 350 | sed 's/$/ +confirm -confirm/' >"$home/turn.txt"
glyphfall shot --mode bindery --data-dir "$home" --script "$home/turn.txt" --ticks 1000 --size 1500x800 --out docs/pictures/bindery.png
echo '10 focus=6 +confirm -confirm' >"$home/history.txt"
glyphfall shot --data-dir "$home" --script "$home/history.txt" --ticks 60 --out docs/pictures/history.png

shot fight.gif --from 17250 --ticks 17388 --size 960x600
shot scriptorium.png --ticks 5303
shot archive.png --ticks 15801
shot foundry.png --ticks 27437
shot margin.png --ticks 52509
