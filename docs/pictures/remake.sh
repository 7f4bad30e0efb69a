#!/bin/sh
# Remakes the README's pictures. All but the chain are moments of one bot's run.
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

shot fight.gif --from 17685 --ticks 17823 --size 960x600
shot scriptorium.png --ticks 5303
shot archive.png --ticks 13401
shot foundry.png --ticks 27437
shot margin.png --ticks 42257
