#!/usr/bin/env bash
# Tries ./run on make-believe machines: a copy of it, with nothing on the PATH but a few plain tools
# and mocks that note how they were called.
set -euo pipefail

script=$(cd "$(dirname "$0")/../.." && pwd)/run
scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$scratch"' EXIT
MACHINE=$scratch/machine
project="$MACHINE/my game"

mock() {
    printf '#!%s\necho "%s $*" >>"%s/calls"\n%s\n' "$BASH" "$1" "$MACHINE" "${2-}" >"$MACHINE/bin/$1"
    chmod +x "$MACHINE/bin/$1"
}

# new_machine USER_ID MANAGER [MISSING_LIBRARY...]: whatever the manager installs, nothing is
# missing after it.
new_machine() {
    local tool
    rm -rf "$MACHINE"
    mkdir -p "$MACHINE/bin" "$project/build" "$MACHINE/elsewhere"
    cp "$script" "$project/run"
    for tool in dirname env getconf grep readlink rm uname; do
        ln -s "$(command -v "$tool")" "$MACHINE/bin/$tool"
    done
    for tool in cc make cmake ctest Xvfb xdotool openbox wmctrl; do
        mock "$tool"
    done
    mock id "echo $1"
    mock sudo '"$@"'
    mock "$2" "[[ \$1 == update ]] || : >'$MACHINE/missing'"
    mock pkg-config "! grep -qx \"\$2\" '$MACHINE/missing'"
    mock kodama "printf '%s\n' \"\$PWD\" \"\$@\""
    mv "$MACHINE/bin/kodama" "$project/build/kodama"
    shift 2
    printf '%s\n' "$@" >"$MACHINE/missing"
}

run() {
    status=0
    (cd "$MACHINE/elsewhere" && PATH=$MACHINE/bin "$BASH" "${entry:-$project/run}" "$@") \
        >"$MACHINE/out" 2>"$MACHINE/said" || status=$?
}

expect() {
    "$@" && return
    echo "line ${BASH_LINENO[0]}: not so: $*" >&2
    tail "$MACHINE/out" "$MACHINE/said" "$MACHINE/calls" >&2
    exit 1
}

called() { grep -qE "^$1" "$MACHINE/calls"; }
never_called() { ! called "$1"; }
said() { grep -qF "$1" "$MACHINE/said"; }

# With all in place it is silent, and the game gets its arguments in the caller's folder.
new_machine 1000 apt-get cmocka
ln -s "../my game/run" "$MACHINE/elsewhere/link"
entry=./link run "../my stage.csv" --json
expect test "$(cat "$MACHINE/out")" = "$MACHINE/elsewhere"$'\n../my stage.csv\n--json'
expect test ! -s "$MACHINE/said"
expect never_called '(sudo|apt-get)'

# Each manager is asked for just what is missing, in its own words, and with sudo only if need be.
new_machine 1000 apt-get SDL2_mixer
run
expect said "installing with apt-get: libsdl2-mixer-dev"
expect called "sudo .*apt-get install .* libsdl2-mixer-dev$"
expect called kodama

new_machine 0 dnf SDL2_mixer cmocka
run test -R loop
expect called "dnf install -y SDL2_mixer-devel libcmocka-devel$"
expect never_called sudo
expect called "ctest .* -R loop$"

new_machine 1000 pacman SDL2_mixer
run
expect called "sudo pacman -S --needed --noconfirm sdl2_mixer$"

new_machine 501 brew sdl2 cmocka
rm "$MACHINE/bin/Xvfb"
run test
expect called "brew install sdl2 cmocka$"
expect never_called sudo
expect called ctest

# The optional libraries are offered before the first build, and installed only when asked for.
new_machine 0 apt-get SDL2_ttf fontconfig
chmod -x "$project/build/kodama"
run
expect said "letters' installs SDL2_ttf"
expect never_called apt-get
run letters
expect test "$status" = 0
expect called "apt-get install .* libsdl2-ttf-dev libfontconfig-dev$"
expect said "will now show in any script"

# An SDL2_ttf that the build would pass over is named, with the version that is needed.
new_machine 0 apt-get
# shellcheck disable=SC2016 # for the mock to expand
mock pkg-config '[[ $1 != --modversion ]] || echo 2.0.18; [[ $1 != --atleast-version=2.20 ]]'
run letters
expect test "$status" = 2
expect said "SDL2_ttf 2.20 or later, and this system has 2.0.18"

# Where it cannot install, it says what is needed and starts nothing.
new_machine 1000 apt-get sdl2
rm "$MACHINE/bin/sudo"
run
expect test "$status" = 2
expect said "As root, install these with apt-get: libsdl2-dev"

new_machine 0 unknown-manager SDL2_mixer
run
expect test "$status" = 2
expect said "run again: SDL2_mixer"

new_machine 0 apt-get
mock cmake 'echo "no room on the disk"; exit 1'
run
expect said "no room on the disk"
expect never_called kodama
