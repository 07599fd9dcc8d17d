# shellcheck shell=bash
# Installs what the scripts need. They source this from the top of the checkout.

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
tools=$(realpath -m "${TOWNSTEAD_TOOLS:-$target/tools}")

fail() {
  echo "$1" >&2
  exit 1
}

# install COMMAND PACKAGE...
install() {
  command -v "$1" >/dev/null && return
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    fail "Install $1. On Debian or Ubuntu: sudo apt-get install ${*:2}"
  fi
  apt-get update -qq && apt-get install -y -qq --no-install-recommends "${@:2}"
}

# conda_env NAME COMMAND PACKAGE...: puts some packages of conda-forge first on the PATH.
conda_env() {
  if [ ! -x "$tools/$1/bin/$2" ]; then
    command -v micromamba >/dev/null || fail "Install micromamba, so that this script can get ${*:3} from conda-forge."
    micromamba create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "${@:3}"
  fi
  export PATH="$tools/$1/bin:$PATH"
}

# A Rust with the standard library for WebAssembly, and with its source, from which that for Windows is built.
use_cross_rust() {
  conda_env rust cargo rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 rust-src=1.96.0
}
