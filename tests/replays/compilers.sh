#!/usr/bin/env bash
# Builds the rules with gcc and clang, at -O0 and -O2, and plays every stored replay on each build.
# A replay holds the hashes of all its ticks, so builds that pass agree with one another.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
builds=$(mktemp -d)
trap 'rm -rf "$builds"' EXIT

for compiler in gcc clang; do
    for level in -O0 -O2; do
        echo "$compiler $level"
        build=$builds/$compiler$level
        cmake -S "$root" -B "$build" --log-level=WARNING -D CMAKE_BUILD_TYPE=None \
            -D "CMAKE_C_COMPILER=$compiler" -D "CMAKE_C_FLAGS=$level" >/dev/null
        cmake --build "$build" --target test_stored_replays --parallel "$(nproc)" >"$build/log" ||
            { cat "$build/log" && exit 1; }
        "$build/tests/replays/test_stored_replays"
    done
done
