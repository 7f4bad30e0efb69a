#!/bin/sh
# Remakes the README's pictures, which are all moments of one bot's run.
# A change to the rules moves those moments, so look at the results.
set -eu
cd "$(dirname "$0")/../.."

shot() {
    file=docs/pictures/$1
    shift
    ${GLYPHFALL:-cargo run --quiet --release --} shot --seed 6 --bot --out "$file" "$@"
}

shot fight.gif --from 17685 --ticks 17823 --size 960x600
shot scriptorium.png --ticks 2760
shot archive.png --ticks 13423
shot foundry.png --ticks 28835
shot margin.png --ticks 39911
