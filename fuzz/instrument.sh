#!/bin/sh
# A RUSTC_WRAPPER that adds libFuzzer's coverage counters to townstead alone, on stable Rust.
if [ "$CARGO_CRATE_NAME" = townstead ]; then
    exec "$@" -Cpasses=sancov-module \
        -Cllvm-args=-sanitizer-coverage-level=3 \
        -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
        -Cllvm-args=-sanitizer-coverage-pc-table \
        -Cllvm-args=-sanitizer-coverage-trace-compares
fi
exec "$@"
