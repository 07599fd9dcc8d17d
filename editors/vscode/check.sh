#!/usr/bin/env bash
# Lints, type-checks and packages the extension, and tests the package in VS Code. Run `cargo test` first, for the binary.
set -euo pipefail
cd "$(dirname "$0")/../.."

# shellcheck source=packaging/tools.sh
source packaging/tools.sh

TOWNSTEAD_BINARY=$(realpath -m "${TOWNSTEAD_BINARY:-$target/debug/townstead}")
[ -x "$TOWNSTEAD_BINARY" ] || fail "There is no $TOWNSTEAD_BINARY. Run cargo test first."
install chromium chromium
# code-server brings Node.js 22, which runs TypeScript.
conda_env editor code-server code-server=4.114.0
TOWNSTEAD_CHROMIUM=$(command -v chromium)
export TOWNSTEAD_CODE_SERVER=$tools/editor TOWNSTEAD_VSIX=$target/vscode/townstead.vsix TOWNSTEAD_BINARY TOWNSTEAD_CHROMIUM

mkdir -p "$target/vscode"
cd editors/vscode
npm ci --no-audit --no-fund --ignore-scripts --prefer-offline
npm run --silent lint
npm run --silent package -- --binary "$TOWNSTEAD_BINARY" --out "$TOWNSTEAD_VSIX"
npm test
