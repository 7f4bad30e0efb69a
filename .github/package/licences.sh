#!/bin/sh
# Prints the licence of every library that is linked into the game for any of these targets. It needs no build.
# If a library's licence text can't be found, it names the library and fails.
#
#   licences.sh x86_64-unknown-linux-gnu x86_64-pc-windows-msvc
#
# licences/ holds standard texts under their SPDX names, for crates that ship none. They have no copyright line,
# since only a crate can say whose it is. A file there with a crate's name holds a notice that the crate leaves out.
set -eu
cd "$(dirname "$0")/../.."
texts=$PWD/.github/package/licences
# The same order on every system.
export LC_ALL=C

if [ $# -eq 0 ]; then
    echo "usage: licences.sh TARGET..." >&2
    exit 2
fi

status=0
missing() {
    echo "licences.sh: $crate $release: $1" >&2
    status=1
}

print_file() {
    printf '\n-- %s\n\n' "$1"
    cat "$2"
}

# Many licence files name nobody.
print_holders() {
    # Cargo publishes the list on one line, or with a name to a line.
    awk '/^authors = /, /\]$/' Cargo.toml | sed -n 's/^[^"]*"\(.*\)".*/Author: \1/p' | sed 's/", "/, /g'
    grep -rhE --include='*.rs' '^[/*!# ]*(Copyright [^a-z=]|© )' . | tr -d '\r' | sed 's|^[/*!# ]*|In its source: |' | sort -u
}

# Subfolders count, since data and code that a crate has copied keep their licences there.
print_own_files() {
    find . -type f ! -name '*.rs' ! -path './tests/*' \( -ipath '*licen[cs]e*' -o -path "./$licence_file" \
        -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' -o -iname 'authors*' \) | sort |
        while read -r file; do print_file "${file#./}" "$file"; done
}

# A file in a subfolder is somebody else's licence, and one of 512 bytes or less only points to a text.
has_own_text() {
    [ -n "$(find . -type f -size +1 \( -ipath './licen[cs]e*' -o -ipath './copying*' -o -path "./$licence_file" \))" ]
}

print_standard_texts() {
    found=
    lacking=
    for name in $(echo "$licence" | tr '/()' '   '); do
        case $name in OR | AND | WITH) continue ;; esac
        if [ -f "$texts/$name.txt" ]; then
            print_file "The standard text of $name" "$texts/$name.txt"
            found=yes
        else
            lacking="$lacking $name.txt"
        fi
    done
    # One text is enough where the crate offers only a choice.
    case $licence in *' AND '* | *' WITH '*) [ -z "$lacking" ] || found= ;; esac
    [ -n "$found" ] || missing "it ships no licence text, and .github/package/licences lacks${lacking:- one, as it names none}"
}

# Not in a pipe, where a failure would be lost. Cargo also fetches and unpacks the crates here.
libraries=
for target in "$@"; do
    tree=$(cargo tree --locked --target "$target" --color never --edges normal,no-proc-macro --prefix none --format '{p}|{l}|{r}')
    # The first line is the game.
    libraries=$(printf '%s\n' "$tree" | sed '1d; s/ (\*)$//' && printf '%s\n' "$libraries")
done

while IFS='|' read -r package licence repository; do
    crate=${package%% *}
    release=${package#* v}
    set -- "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-$release"
    if [ ! -f "$1/Cargo.toml" ]; then
        missing "its source is not among the crates that cargo has unpacked from a registry"
        continue
    fi
    cd "$1"
    licence_file=$(awk -F '"' '/^license-file = / { print $2 }' Cargo.toml)
    licence_file=${licence_file:-LICENSE}

    printf '== %s v%s: %s %s\n\n' "$crate" "$release" "$licence" "$repository"
    print_holders
    print_own_files
    has_own_text || print_standard_texts
    if [ -f "$texts/$crate.txt" ]; then print_file "A further notice" "$texts/$crate.txt"; fi
    printf '\n\n'
done <<END
$(printf '%s\n' "$libraries" | sort -u)
END
exit $status
