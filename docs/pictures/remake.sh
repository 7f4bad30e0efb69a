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

shot fight.gif --from 10324 --ticks 10462 --size 960x600
shot scriptorium.png --ticks 13742
shot archive.png --ticks 22042
shot foundry.png --ticks 34628
shot margin.png --ticks 64349
