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

shot fight.gif --from 43090 --ticks 43270 --size 896x504
shot scriptorium.png --ticks 9959
shot archive.png --ticks 43225
shot foundry.png --ticks 68012
shot margin.png --ticks 86305
