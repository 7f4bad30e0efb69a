#!/usr/bin/env bash
# Packs binaries that are already in target/release into an archive in target/dist, and prints its path.
#
#   package.sh linux     needs glyphfall
#   package.sh macos     needs glyphfall, with both architectures in it
#   package.sh windows   needs glyphfall.com (the usual build, renamed) and glyphfall.exe (`no-console`)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

system=${1:-}
case $#:$system in
    1:linux) binaries=(glyphfall) targets=("$(uname -m)-unknown-linux-gnu") ;;
    1:macos) binaries=(glyphfall) targets=(aarch64-apple-darwin x86_64-apple-darwin) ;;
    1:windows) binaries=(glyphfall.com glyphfall.exe) targets=(x86_64-pc-windows-msvc) ;;
    *)
        echo "usage: package.sh linux|windows|macos" >&2
        exit 2
        ;;
esac
for binary in "${binaries[@]}"; do
    if [[ ! -f target/release/$binary ]]; then
        echo "package.sh: target/release/$binary is missing: build it as .github/workflows/ci.yml does" >&2
        exit 1
    fi
done

assets=.github/package
version=$(awk -F '"' '/^version = / { print $2; exit }' Cargo.toml)
machine=$(uname -m)
if [[ $system == macos ]]; then machine=universal; fi
name=glyphfall-$version-$system-$machine
folder=target/dist/$name
archive=$name.zip

rm -rf "$folder" "$folder.zip" "$folder.tar.gz"
mkdir -p "$folder/fonts"
cp README.md LICENSE-MIT LICENSE-APACHE "$folder"
cp fonts/*-OFL.txt "$folder/fonts"

"$assets/licences.sh" "${targets[@]}" >"$folder/LICENSE-LIBRARIES"
# The standard library is linked in too, and is no crate of the lock file.
cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$folder/LICENSE-RUST.html"

case $system in
    linux)
        archive=$name.tar.gz
        install -m 755 target/release/glyphfall "$folder"
        cp "$assets/glyphfall.desktop" "$assets/glyphfall.png" "$folder"
        ;;
    windows)
        cp target/release/glyphfall.com target/release/glyphfall.exe "$folder"
        ;;
    macos)
        contents=$folder/Glyphfall.app/Contents
        mkdir -p "$contents/MacOS" "$contents/Resources"
        install -m 755 target/release/glyphfall "$contents/MacOS"
        sed "s/@VERSION@/$version/" "$assets/Info.plist" >"$contents/Info.plist"
        # The licences go inside too, since people keep only the app.
        cp "$assets/glyphfall.icns" "$folder"/LICENSE-* fonts/*-OFL.txt "$contents/Resources"
        # The linker signs only the binary, and macOS calls a download with an unsealed bundle damaged.
        if command -v codesign >/dev/null; then codesign --force --sign - "$folder/Glyphfall.app"; fi
        ;;
esac

cd target/dist
if [[ $system == linux ]]; then
    tar --owner=0 --group=0 --numeric-owner -czf "$archive" "$name"
elif command -v zip >/dev/null; then
    zip -qrX "$archive" "$name"
else
    # Git Bash has no zip.
    7z a -tzip -bso0 "$archive" "$name"
fi
rm -rf "$name"
echo "target/dist/$archive"
