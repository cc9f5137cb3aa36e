#!/usr/bin/env bash
# wine.sh [WINDOWS_BUILD [NATIVE_BUILD]]: installs the Windows build under a Japanese name, runs it
# under Wine, and expects what the native build of the same source gives, byte for byte.
set -euo pipefail
shopt -s globstar

root=$(cd "$(dirname "$0")/../.." && pwd)
windows_build=$(realpath -e "${1:-$root/build-windows}")
native=$(realpath -e "${2:-$root/build}/kodama")
scratch=$(mktemp -d)
game="$scratch/木霊 の 山"

export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
export KODAMA_HOME=$scratch/home
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command with both builds, each in its own folder, and compares all that it prints and
# writes. A stale replay fails alike on both, so any exit code will do.
same() {
    (cd "$scratch/native" && "$native" "$@" || echo "exit $?") >"$scratch/native/printed" 2>&1
    (cd "$scratch/windows" && wine "$game/kodama.exe" "$@" || echo "exit $?") >"$scratch/windows/printed" 2>&1
    diff -r "$scratch/native" "$scratch/windows" || fail "kodama $*"
}

# The same, where the clock shows in what is printed.
same_files() {
    (cd "$scratch/native" && "$native" "$@") >/dev/null
    (cd "$scratch/windows" && wine "$game/kodama.exe" "$@") >/dev/null
    diff -r "$scratch/native" "$scratch/windows" || fail "kodama $*"
}

printed() {
    grep -q -- "$1" "$scratch/windows/printed" || fail "no $1 in: $(<"$scratch/windows/printed")"
}

cmake --install "$windows_build" --prefix "$game" >/dev/null
mkdir "$WINEPREFIX" "$scratch/native" "$scratch/os"
wineserver --persistent
wineboot --init >/dev/null 2>&1

cd "$scratch/native"
cp -r "$root/stages" "$root/tests/replays" "$root/tests/import/resaved" "$root/assets/tiled" .
mkdir "作業 用"
cp stages/examples/walker.csv "作業 用/苔の道.csv"
cp -r "$scratch/native" "$scratch/windows"

cp "$windows_build/test_windows.exe" "$game" # beside the DLLs
(cd "$scratch/os" && wine "$game/test_windows.exe")

count=0
for replay in replays/**/*.csv; do
    stage=stages/${replay#replays/}
    same replay "${stage/.secret/}" "$replay" --json
    printed '"hash":"'
    count=$((count + 1))
done
echo "$count replays give the same hashes"

same check --json stages/**/*.csv resaved/*.*
printed '"stage_hash":"'
same sim stages/1-1.csv --input replays/1-1.csv --trace
printed '"tick":100,'
same_files import tiled/starter.tmx -o imported.csv
echo "check, sim and import agree"

for seed in 1 2 3; do
    same_files generate --seed "$seed" -o "cave-$seed.csv"
done
echo "three generated caves are the same files"

same_files solve "作業 用/苔の道.csv" --threads 2 --ticks 20000000 -o "作業 用/答え.csv"
wine "$game/kodama.exe" solve "$scratch/windows/作業 用/苔の道.csv" -o NUL >/dev/null || fail "solve -o NUL"
same replay "作業 用/苔の道.csv" "作業 用/答え.csv"
printed '答え.csv: clears the stage'
(cd "$scratch/windows" && wine "$game/kodama.exe" check --json '作業 用\苔*.csv' >printed)
printed '苔の道.csv'
echo "the solver finds the same route, under a Japanese path; a pattern finds that stage"

same pack "作業 用" --ticks 20000000 -o 木霊.kodama
same check --json 木霊.kodama
printed '木霊.kodama/苔の道.csv'
echo "a pack is the same zip, and is read in place"

if [[ -f $game/SDL2.dll ]]; then
    wine "$game/kodama.exe" shot stages/1-1.csv --ticks 60 -o "$scratch/絵.png"
    [[ $(head -c 4 "$scratch/絵.png" | tail -c 3) == PNG ]] || fail "shot wrote no picture"
    echo "shot draws with the installed art"
fi
