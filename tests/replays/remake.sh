#!/usr/bin/env bash
# remake.sh [KODAMA]: has the solver write the replay of each stage under stages/ that lacks one
# which plays as recorded, and removes those whose stage has gone.
set -euo pipefail
shopt -s globstar nullglob

root=$(cd "$(dirname "$0")/../.." && pwd)
kodama=$(realpath -e "${1:-$root/build/kodama}")
# A budget in ticks gives the same route on every machine.
BUDGET_TICKS=200000000

is_as_recorded() {
    local report
    # Any warning comes before the JSON.
    report=$("$kodama" replay "$1" "$2" --json 2>&1) &&
        [[ $report == '{'*'"hero_differs":null,"world_differs":null}' ]]
}

cd "$root"
for replay in tests/replays/**/*.csv; do
    [[ -f stages/${replay#tests/replays/} ]] || rm -v "$replay"
done

status=0
for stage in stages/**/*.csv; do
    replay=tests/replays/${stage#stages/}
    mkdir -p "$(dirname "$replay")"
    is_as_recorded "$stage" "$replay" ||
        "$kodama" solve "$stage" --ticks "$BUDGET_TICKS" -o "$replay" || status=1
done
exit "$status"
