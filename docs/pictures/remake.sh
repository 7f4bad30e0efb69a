#!/bin/sh
# Remakes the README's pictures, which are all moments of one bot's run.
# A change to the rules moves those moments, so look at the results.
set -eu
cd "$(dirname "$0")/../.."

shot() {
    file=docs/pictures/$1
    shift
    ${GLYPHFALL:-cargo run --quiet --release --} shot --seed 1 --bot --out "$file" "$@"
}

shot fight.gif --from 12240 --ticks 12420 --size 864x504
shot scriptorium.png --ticks 12348
shot archive.png --ticks 34948
shot foundry.png --ticks 56650
shot margin.png --ticks 74961
