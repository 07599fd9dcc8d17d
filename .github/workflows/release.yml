name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          # With the C runtime linked in, a writer has nothing else to install.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      NAME: townstead-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable
      - name: Build
        run: |
          cargo build --locked --profile dist --target "$TARGET"
          mkdir "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then binary=townstead.exe; else binary=townstead; fi
          cp -R "target/$TARGET/dist/$binary" README.md LICENSE-* completions docs "$NAME"
      - name: Try the binary outside the checkout
        run: |
          townstead=$PWD/$NAME/townstead
          cd "$RUNNER_TEMP"
          if [[ $("$townstead" --version) != "townstead ${GITHUB_REF_NAME#v}" ]]; then
            echo "::error::The tag is not the version in Cargo.toml."
            exit 1
          fi
          "$townstead" init trial
          "$townstead" check trial --deny warnings
          "$townstead" simulate trial
      - name: Pack
        run: if [[ $RUNNER_OS == Windows ]]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.*
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum townstead-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes townstead-* SHA256SUMS
