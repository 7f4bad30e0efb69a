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

shot fight.gif --from 29720 --ticks 29910 --size 768x432
shot scriptorium.png --ticks 7700
shot archive.png --ticks 30115
shot foundry.png --ticks 39295
shot margin.png --ticks 55900
