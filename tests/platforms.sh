#!/usr/bin/env bash
# Checks the Windows and macOS builds from Debian or Ubuntu, and installs what that takes.
#
#   tests/platforms.sh [STEP...]    with no step: lint wine
#
#   tools   only install: Debian packages, and a toolchain and a Wine prefix in target/platforms
#   lint    clippy for Windows (MSVC) and macOS
#   wine    build the Windows .exe, and check its hashes, pictures and keys under Wine
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

work=$PWD/target/platforms
rust_version=1.96
toolchain=$work/rust-$rust_version
lint_targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
wine_target=x86_64-pc-windows-gnu
exe=$work/wine/$wine_target/debug/glyphfall.exe
out=$work/out
packages=(
    gcc libc6-dev gcc-mingw-w64-x86-64-win32 wine wine64 xvfb openbox xdotool x11-xkb-utils
    mesa-vulkan-drivers libvulkan1 libegl1 libgl1 libgl1-mesa-dri imagemagick jq
)
failures=0
started=()

# Without the overrides a new prefix stops to offer Mono and Gecko, and writes to the user's menus.
export WINEPREFIX=$work/prefix WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

die() {
    echo "platforms.sh: $*" >&2
    exit 1
}

pass() { echo "ok    $*"; }

fail() {
    echo "FAIL  $*" >&2
    failures=$((failures + 1))
}

install_packages() {
    local package missing=() sudo=()
    for package in "${packages[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}"
}

install_toolchain() {
    [[ ! -e $toolchain/.complete ]] || return 0
    command -v micromamba >/dev/null ||
        die "micromamba is missing. It fetches the cross toolchain: install it (https://mamba.readthedocs.io) and run this again."
    local target specs=("rust=$rust_version" "rust-src=$rust_version")
    for target in "${lint_targets[@]}"; do specs+=("rust-std-$target=$rust_version"); done
    rm -rf "$toolchain"
    micromamba create -y -q -p "$toolchain" --override-channels -c conda-forge "${specs[@]}"
    touch "$toolchain/.complete"
}

make_prefix() {
    [[ ! -e $WINEPREFIX/.complete ]] || return 0
    env -u DISPLAY -u WAYLAND_DISPLAY wineboot --init
    wineserver --wait
    local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    # Later versions of Wine bring their own.
    [[ -e $dll ]] || x86_64-w64-mingw32-gcc -Wall -Werror -shared -o "$dll" tests/wine/bcryptprimitives.c -ladvapi32
    touch "$WINEPREFIX/.complete"
}

step_tools() {
    mkdir -p "$work"
    install_toolchain
    install_packages
    make_prefix
}

# cross COMMAND FOLDER ARGS...: the cross toolchain's cargo, with its own target folder. Dependencies are
# barely optimised, since building them takes far longer than the checks do.
cross() {
    PATH=$toolchain/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc \
        "$toolchain/bin/cargo" "$1" --locked --target-dir "$work/$2" \
        --config 'profile.dev.package."*".opt-level=0' "${@:3}"
}

step_lint() {
    local target
    for target in "${lint_targets[@]}"; do
        if cross clippy lint --target "$target" --all-targets --all-features -- -D warnings; then
            pass "clippy for $target"
        else
            fail "clippy for $target"
        fi
    done
}

stop_desktop() {
    # This reaches only the programs in our own prefix.
    wineserver --kill 2>/dev/null || true
    kill "${started[@]}" 2>/dev/null || true
}

start_desktop() {
    local number
    trap stop_desktop EXIT
    mkfifo "$out/display"
    Xvfb -displayfd 3 -screen 0 1600x900x24 -nolisten tcp -noreset 3>"$out/display" &>"$out/xvfb.log" &
    started+=($!)
    read -r number <"$out/display" || die "Xvfb did not start: see $out/xvfb.log"
    unset WAYLAND_DISPLAY
    # Mesa complains when it has no runtime folder.
    export DISPLAY=:$number XDG_RUNTIME_DIR=$out/runtime
    mkdir -m 700 "$XDG_RUNTIME_DIR"
    # With no window manager, nothing takes the keyboard.
    openbox &>"$out/openbox.log" &
    started+=($!)
    # Wine's services would otherwise start with each check, and hold its output open as they linger.
    wineserver --persistent
    wineboot &>"$out/wineboot.log"
}

game() { timeout 900 wine "$exe" "$@" </dev/null; }

# each_line FILE CHECK: calls CHECK with the words of each line, leaving out comments.
each_line() {
    local lines line words
    mapfile -t lines < <(sed -E 's/(^|[[:space:]])#.*//; s/[[:space:]]+$//; /^$/d' "$1")
    ((${#lines[@]})) || fail "$1 lists nothing to check"
    for line in "${lines[@]}"; do
        read -ra words <<<"$line"
        "$2" "${words[@]}"
    done
}

check_hash() {
    local expected=$1 hash
    shift
    if hash=$(game sim "$@" | jq -r .hash) && [[ $hash == "$expected" ]]; then
        pass "sim $*"
    else
        fail "sim $*: the hash is '$hash', not '$expected'"
    fi
}

check_picture() {
    local name=$1 golden=tests/golden/$1.png shot=$out/$1.png differing
    shift
    if ! game shot "$@" --out "${shot#"$PWD"/}"; then
        fail "shot $name: the game failed"
        return
    fi
    # ImageMagick would compare only the overlap.
    if [[ $(identify -format %wx%h "$shot") != "$(identify -format %wx%h "$golden")" ]]; then
        fail "shot $name: $shot and $golden differ in size"
        return
    fi
    # It exits with 1 on any difference, however small, so the count decides.
    differing=$(compare -metric AE -fuzz 10% "$golden" "$shot" "$out/$name.diff.png" 2>&1 || true)
    if [[ ${differing%% *} =~ ^[0-8]$ ]]; then
        pass "shot $name"
    else
        fail "shot $name: $differing pixels differ: see $out/$name.diff.png"
    fi
}

check_keys() {
    local folder=${out#"$PWD"/} window player
    local recording=$folder/keys.txt
    game play --seed 1 --ticks 600 --record "$recording" --data-dir "$folder/data" &
    player=$!
    if ! window=$(timeout 120 xdotool search --sync --onlyvisible --limit 1 --name '^Glyphfall$'); then
        fail "keys: no window opened"
        return
    fi
    # The window shows well before its first tick, so press until the game ends.
    while kill -0 "$player" 2>/dev/null; do
        xdotool windowactivate "$window" keydown Right sleep 0.5 key z sleep 0.2 keyup Right 2>/dev/null || true
        sleep 0.3
    done
    if ! wait "$player"; then
        fail "keys: the game failed"
    elif grep -qF +east "$recording" && grep -qF +blade "$recording"; then
        pass "keys"
    else
        fail "keys: $recording lacks +east or +blade"
    fi
}

step_wine() {
    # conda-forge has no standard library for this target, so it is built from source.
    RUSTC_BOOTSTRAP=1 cross build wine -Zbuild-std --target "$wine_target" --bin glyphfall
    rm -rf "$out"
    mkdir -p "$out"
    start_desktop
    each_line tests/seeds.txt check_hash
    each_line tests/golden/shots.txt check_picture
    check_keys
}

(($#)) || set -- lint wine
for step; do
    if [[ ! $step =~ ^(tools|lint|wine)$ ]]; then
        echo "usage: tests/platforms.sh [tools] [lint] [wine]" >&2
        exit 2
    fi
done
step_tools
if [[ " $* " == *" lint "* ]]; then step_lint; fi
if [[ " $* " == *" wine "* ]]; then step_wine; fi
((failures == 0)) || die "$failures checks failed"
