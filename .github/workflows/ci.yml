name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libfontconfig-dev
      - run: cargo test --locked
      - name: Build both binaries
        run: |
          cargo install --locked --path . --root dist/terminal --target-dir target
          cargo install --locked --path . --root dist/window --target-dir target --features window
      - uses: actions/upload-artifact@v4
        with:
          name: overladen-${{ runner.os }}-${{ runner.arch }}
          path: dist/*/bin/*
