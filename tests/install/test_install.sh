#!/usr/bin/env bash
# test_install.sh CMAKE BUILD BINDIR IS_RELEASE: installs the build, moves the tree, and uses it from
# another folder. A check whose tool is not here says so, and is left out.
set -euo pipefail

cmake=$1 build=$2 bindir=$3 is_release=$4
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$scratch"' EXIT

# Naming the one component keeps the manifest of a real install from being written over.
DESTDIR=$scratch/first "$cmake" --install "$build" --component Unspecified >/dev/null
tree="$scratch/木 霊"
mv "$scratch/first" "$tree"
kodama=$tree$bindir/kodama
mkdir "$scratch/elsewhere"
cd "$scratch/elsewhere"
touch mine.csv
export HOME=$scratch/home KODAMA_HOME=$scratch/home

fail() {
    echo "${FUNCNAME[1]}: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null || { echo "left out: there is no $1 here" && false; }
}

installed() {
    find "$tree" -path "*/$1" | grep . || fail "$1 is not installed"
}

commands() {
    "$kodama" --help | sed -n 's/^  kodama \([a-z][a-z]*\) .*/\1/p'
}

flags_of() {
    "$kodama" "$1" --help | sed -n 's/^  \(-[-a-z]*\).*/\1/p'
}

the_moved_tree_draws_with_its_own_art_and_no_other() {
    local stage sprites
    stage=$(installed kodama/stages/template.csv)
    sprites=$(installed kodama/assets/sprites)
    "$kodama" shot "$stage" -o shot.png
    [[ -s shot.png ]] || fail "there is no picture"
    mv "$sprites" "$sprites.away"
    if "$kodama" shot "$stage" -o shot.png 2>errors; then
        fail "it found art outside the tree"
    fi
    grep -qF "$sprites" errors || fail "it looked elsewhere: $(<errors)"
    mv "$sprites.away" "$sprites"
}

every_asset_and_stage_is_there_but_no_source() {
    local assets differences
    assets=$(installed kodama/assets)
    differences=$(diff -rq -x '.*' "$root/assets" "$assets" || true)
    [[ $differences == "Only in $root/assets: source" ]] || fail "$differences"
    diff -rq -x '.*' "$root/stages" "$assets/../stages"
}

no_path_of_this_machine_is_in_a_release() {
    if ((is_release)) && grep -rlF --exclude-dir=doc -e "$root" -e "$build" "$tree"; then
        fail "those files name the checkout or the build"
    fi
}

the_man_page_has_every_command_and_flag() {
    local page section command flag
    page=$(installed man6/kodama.6)
    [[ $(commands) == *solve* && $(flags_of solve) == *--json* ]] || fail "--help has another form"
    for command in $(commands); do
        section=$(sed -n "/^\.SS $command\$/,/^\.S[SH] /{s/\\\\-/-/g;p;}" "$page")
        [[ $section ]] || fail "it lacks $command"
        for flag in $(flags_of "$command"); do
            [[ $section == *"\\fB$flag\\fI"* ]] || fail "it lacks $command $flag"
        done
    done
    if has mandoc; then
        mandoc -T lint -W error "$page"
    fi
}

# What each shell offers for the last of the words.
bash_offers() {
    local script
    script=$(installed completions/kodama)
    bash -c 'source "$0"; compopt() { echo mine.csv; }; COMP_WORDS=(kodama "$@") COMP_CWORD=$#
        _kodama kodama "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; printf "%s\n" "${COMPREPLY[@]}"' \
        "$script" "$@"
}

fish_offers() {
    local script
    script=$(installed kodama.fish)
    # shellcheck disable=SC2016 # for fish to expand
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$script" "kodama $*" | cut -f 1
}

assert_offers() {
    local shell=$1 wanted=$2 offered word
    shift 2
    offered=$'\n'$("${shell}_offers" "$@")$'\n'
    for word in $wanted; do
        [[ $offered == *$'\n'$word$'\n'* ]] || fail "after '$*', $shell does not offer $word"
    done
}

completion_offers_every_command_and_flag() {
    local shell command
    for shell in bash fish; do
        has "$shell" || continue
        assert_offers "$shell" "$(commands)" ""
        for command in $(commands); do
            assert_offers "$shell" "$(flags_of "$command")" "$command" -
        done
        assert_offers "$shell" "walker dash" solve --without ""
        assert_offers "$shell" "rough round" generate --shape ""
        assert_offers "$shell" mine.csv solve -o mi
        [[ $("${shell}_offers" sim --ticks "") == "" ]] || fail "$shell offers files for a number"
    done
    if has zsh; then
        zsh -n "$(installed _kodama)"
    fi
}

the_desktop_entry_and_appstream_data_are_valid() {
    [[ $(uname) != Darwin ]] || return 0
    installed 48x48/apps/kodama.png >/dev/null
    if has desktop-file-validate; then
        desktop-file-validate "$(installed kodama.desktop)"
    fi
    if has appstreamcli; then
        local data excuse=(--override url-homepage-missing=info)
        data=$(installed '*.metainfo.xml')
        # The project has no home page. A validator that is too old to ask for one refuses the excuse.
        appstreamcli validate --no-net "$data" ||
            appstreamcli validate --no-net "${excuse[@]}" "$data"
    fi
}

the_moved_tree_draws_with_its_own_art_and_no_other
every_asset_and_stage_is_there_but_no_source
no_path_of_this_machine_is_in_a_release
the_man_page_has_every_command_and_flag
completion_offers_every_command_and_flag
the_desktop_entry_and_appstream_data_are_valid
