name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  # The `rust-version` of Cargo.toml. Pinned, so that a new release's lints can't fail an old commit.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: tests/run.sh
      - if: runner.os != 'Linux'
        run: cargo test --locked

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        include:
          # An old system, so that the binary asks for an old glibc. Its runner would be retired sooner.
          - { system: linux, os: ubuntu-latest, container: "rust:1.95-bullseye" }
          - { system: windows, os: windows-latest }
          - { system: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.system == 'linux'
        run: cargo build --release --locked
      - name: Build one binary for Apple silicon and Intel
        if: matrix.system == 'macos'
        env:
          # As in Info.plist.
          MACOSX_DEPLOYMENT_TARGET: "11.0"
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
          mkdir -p target/release
          lipo -create -output target/release/glyphfall target/{aarch64,x86_64}-apple-darwin/release/glyphfall
      # A terminal picks the .com, which prints there. A double click on the .exe opens no console.
      - name: Build glyphfall.com and glyphfall.exe
        if: matrix.system == 'windows'
        env:
          # So that players need no Visual C++ runtime.
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --release --locked
          cp target/release/glyphfall.exe target/release/glyphfall.com
          compilers=("/c/Program Files (x86)/Windows Kits/10/bin/"10.*/x64/rc.exe)
          "${compilers[-1]}" -nologo -i .github/package -fo target/glyphfall.res .github/package/glyphfall.rc
          cargo rustc --release --locked --bin glyphfall --features no-console -- \
            -C "link-arg=$(cygpath -aw target/glyphfall.res)"
      - run: .github/package/package.sh ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
