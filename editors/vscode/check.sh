#!/usr/bin/env bash
# Lints, type-checks and packages the extension, and tests the package in VS Code. Run `cargo test` first, for the binary.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
TOWNSTEAD_TOOLS=$(realpath -m "${TOWNSTEAD_TOOLS:-$target/editor-tools}")
TOWNSTEAD_BINARY=$(realpath -m "${TOWNSTEAD_BINARY:-$target/debug/townstead}")
TOWNSTEAD_VSIX=$target/vscode/townstead.vsix

fail() {
  echo "$1" >&2
  exit 1
}

[ -x "$TOWNSTEAD_BINARY" ] || fail "There is no $TOWNSTEAD_BINARY. Run cargo test first."
TOWNSTEAD_CHROMIUM=$(command -v chromium) || fail "Install Chromium, so that chromium is on the PATH."
if [ ! -x "$TOWNSTEAD_TOOLS/bin/code-server" ]; then
  command -v micromamba >/dev/null || fail "Install micromamba, which installs code-server. Or set TOWNSTEAD_TOOLS to a conda environment that has it."
  micromamba create --yes --quiet --prefix "$TOWNSTEAD_TOOLS" --override-channels --channel conda-forge code-server=4.114.0
fi
# code-server brings Node.js 22, which runs TypeScript.
export PATH="$TOWNSTEAD_TOOLS/bin:$PATH" TOWNSTEAD_TOOLS TOWNSTEAD_BINARY TOWNSTEAD_VSIX TOWNSTEAD_CHROMIUM

mkdir -p "$target/vscode"
cd editors/vscode
npm ci --no-audit --no-fund --ignore-scripts --prefer-offline
npm run --silent lint
npm run --silent package -- --binary "$TOWNSTEAD_BINARY" --out "$TOWNSTEAD_VSIX"
npm test
