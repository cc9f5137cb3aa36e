#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS [TARGET...]]: builds the fuzzers and runs them side by side, by default
# all of them for ten minutes. Logs, grown corpora and findings go to build-fuzz/runs/.
# Once a finding is mended, add it to tests/fuzz/corpus/TARGET/, where ctest replays it.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(csv stage input import pack)

cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build --preset fuzz --parallel "$(getconf _NPROCESSORS_ONLN)"

runs=build-fuzz/runs
jobs=()
for target in "${targets[@]}"; do
    mkdir -p "$runs/$target"
    nice "build-fuzz/tests/fuzz/fuzz_$target" "$runs/$target" "tests/fuzz/corpus/$target" \
        -dict=tests/fuzz/words.dict -max_len=4096 -max_total_time="$seconds" -timeout=60 \
        -artifact_prefix="$runs/$target-" >"$runs/$target.log" 2>&1 &
    jobs+=($!)
done

code=0
for i in "${!targets[@]}"; do
    log=$runs/${targets[i]}.log
    if wait "${jobs[i]}"; then
        echo "${targets[i]}: $(grep '^Done' "$log")"
    else
        echo "${targets[i]}: a finding; see $log"
        code=1
    fi
done
exit "$code"
