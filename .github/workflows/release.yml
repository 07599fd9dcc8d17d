name: Release

on:
  push:
    tags: ["v*"]
  # Started by hand on a branch, it makes all the files and drafts no release.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Each program is compiled once, here. The archives and the extensions take it from the wheel.
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linked statically, it runs on any Linux, whichever C library that has.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          # With the C runtime linked in, a writer has nothing else to install.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
      MATURIN_NO_MISSING_BUILD_BACKEND_WARNING: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: |
          if [[ $GITHUB_REF_NAME != "v$(python packaging/ready_program.py version)" ]]; then
            echo "::error::The tag is not the version in Cargo.toml."
            exit 1
          fi
      - name: Build
        run: |
          rustup update --no-self-update stable
          rustup target add "$TARGET"
          python -m pip install maturin==1.17.3
          flags=(--profile dist --target "$TARGET" --out dist)
          if [[ $RUNNER_OS == Linux ]]; then
            sudo apt-get update -qq
            sudo apt-get install -y -qq musl-tools
            flags+=(--compatibility manylinux2014 musllinux_1_1)
          fi
          maturin build "${flags[@]}"
      - name: Try the wheel outside the checkout
        run: |
          python -m pip install --no-index dist/*.whl
          cd "$RUNNER_TEMP"
          townstead init trial
          townstead check trial --deny warnings
          townstead simulate trial
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.target }}
          path: dist/*.whl
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          check-latest: true
      - run: rustup update --no-self-update stable && rustup target add wasm32-unknown-unknown
      - run: packaging/build-page townstead.html
      - uses: actions/upload-artifact@v4
        with:
          name: part-page
          path: townstead.html
          if-no-files-found: error

  assemble:
    needs: [wheel, page]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          check-latest: true
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          merge-multiple: true
          path: dist
      - run: packaging/assemble-release dist
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist
          if-no-files-found: error

  # Only this job may write, and it runs no code from a registry.
  draft:
    needs: assemble
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes ./*
