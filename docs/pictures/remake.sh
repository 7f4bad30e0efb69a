#!/bin/sh
# Remakes the README's pictures, which are all moments of one bot's run.
# A change to the rules moves those moments, so look at the results.
set -eu
cd "$(dirname "$0")/../.."

shot() {
    file=docs/pictures/$1
    shift
    ${GLYPHFALL:-cargo run --quiet --release --} shot --seed 3 --bot --out "$file" "$@"
}

shot fight.gif --from 12900 --ticks 13140 --size 864x504
shot scriptorium.png --ticks 10563
shot archive.png --ticks 36000
shot foundry.png --ticks 60395
shot margin.png --ticks 82000
