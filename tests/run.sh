#!/bin/sh
# Format, lint and every test, on Linux. It first installs what Debian or Ubuntu lacks.
set -eu
cd "$(dirname "$0")/.."

packages="gcc libc6-dev mesa-vulkan-drivers libvulkan1 libegl1 libegl-mesa0 libgl1-mesa-dri
    xvfb openbox xdotool x11-xkb-utils xkb-data libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
    pulseaudio pulseaudio-utils strace xclip"

install_missing() {
    command -v dpkg-query >/dev/null || return 0
    missing=
    for package in $packages; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing"
    as_root=
    [ "$(id -u)" -eq 0 ] || as_root=sudo
    $as_root apt-get update -q
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends $missing
}

install_missing

# Mesa complains without one.
if [ -z "${XDG_RUNTIME_DIR:-}" ]; then
    XDG_RUNTIME_DIR=$(mktemp -d)
    export XDG_RUNTIME_DIR
    trap 'rm -rf "$XDG_RUNTIME_DIR"' EXIT
fi

cargo fmt --check
cargo fmt --check --manifest-path tests/bench/Cargo.toml
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --all-targets --features bench -- -D warnings
# --all-targets leaves out what plain `cargo test` does.
cargo clippy --locked --test window -- -D warnings
cargo clippy --locked --manifest-path tests/bench/Cargo.toml --target-dir "${CARGO_TARGET_DIR:-target}" -- -D warnings
.github/package/licences.sh x86_64-unknown-linux-gnu x86_64-pc-windows-msvc \
    aarch64-apple-darwin x86_64-apple-darwin >/dev/null
WGPU_BACKEND=vulkan cargo test --locked
WGPU_BACKEND=gl cargo test --locked --lib render
# With this, Mesa filters textures in floating point, and so rounds much as a GPU does.
GALLIVM_PERF=no_aos_sampling WGPU_BACKEND=vulkan cargo test --locked --lib render
cargo test --locked --test window -- --test-threads 1
