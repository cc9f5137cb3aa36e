#!/usr/bin/env bash
# test_desktop_entry.sh CMAKE CPACK BUILD: however the game is installed, its desktop entry starts
# it with no help from the PATH, and a pack opens in it.
# A check whose tool is not here says so, and is left out.
set -euo pipefail

cmake=$1 cpack=$2 build=$3
scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
stage="$scratch/my stage.csv"
echo P,G >"$stage"
"$cmake" -E tar cf "my pack.kodama" --format=zip "my stage.csv"

fail() {
    echo "${FUNCNAME[1]}: $*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null || { echo "left out: there is no $1 here" && false; }
}

# Naming the one component keeps the manifest of a real install from being written over.
install_to() {
    "$cmake" --install "$build" --component Unspecified --prefix "$1" >/dev/null
}

pack() {
    "$cpack" --config "$build/CPackConfig.cmake" -G "$1" -B "$scratch/packages" \
        -D "CPACK_INSTALL_CMAKE_PROJECTS=$build;kodama;Unspecified;/" \
        -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip >/dev/null
}

# gio, on a desktop that knows only of what is in the tree.
desktop() {
    local tree=$1 home=$scratch/home
    shift
    env -i PATH=/usr/bin:/bin HOME="$home" XDG_CONFIG_HOME="$home" XDG_DATA_HOME="$tree/share" \
        XDG_DATA_DIRS="$home" "$(command -v gio)" "$@"
}

# Opens a file as a file manager would, with a program in the tree that only notes its arguments.
# The further arguments are the user's own choices of a program for a type.
opens() {
    local tree=$1 file=$2 home=$scratch/home
    shift 2
    rm -rf "$home" && mkdir "$home"
    printf '#!/bin/sh\nprintf "%%s\\n" "$@" >"%s/noted" && mv "%s/noted" "%s/started"\n' \
        "$home" "$home" "$home" >"$tree/bin/kodama"
    printf '%s\n' '[Default Applications]' "$@" >"$home/mimeapps.list"
    desktop "$tree" open "$file"
    for _ in {1..200}; do
        [[ -f $home/started ]] || sleep 0.05
    done
    [[ $(<"$home/started") == "$file" ]] || fail "the program was not given $file"
}

opens_a_stage() {
    local tree=$1
    if has desktop-file-validate; then
        desktop-file-validate "$tree/share/applications/kodama.desktop"
    fi
    has gio || return 0
    opens "$tree" "$stage" {text/csv,text/plain,application/octet-stream}=kodama.desktop
}

has_no_cache() {
    [[ -f $1/share/mime/packages/local.kodama.Kodama.xml ]] || fail "the type of a pack is not there"
    if find "$1" -name '*.cache' | grep .; then
        fail "those would replace the system's own"
    fi
}

a_pack_has_its_type_and_icon_and_opens_in_the_game_with_no_further_step() {
    has gio && has update-mime-database && has update-desktop-database || return 0
    local tree=$scratch/own info
    install_to "$tree"
    opens "$tree" "$scratch/my pack.kodama"
    info=$(desktop "$tree" info -a standard::content-type,standard::icon "my pack.kodama")
    [[ $info == *"content-type: application/x-kodama-pack"* ]] || fail "$info"
    info=${info#*standard::icon: }
    [[ -f $tree/share/icons/hicolor/48x48/mimetypes/${info%%,*}.png ]] || fail "no icon among $info"
}

a_prefix_given_at_the_install_may_be_relative_and_hold_any_character() {
    # shellcheck disable=SC2016 # the dollar is part of the name
    local prefix='木 "霊" $HOME'\''s'
    install_to "$prefix"
    install_to "$prefix" # an upgrade finds the finished entry there
    opens_a_stage "$scratch/$prefix"
}

a_staged_install_names_the_prefix_and_not_the_staging_folder() {
    DESTDIR=$scratch/staged install_to /opt/kodama
    has_no_cache staged/opt/kodama
    grep -qx 'Exec=/opt/kodama/bin/kodama %f' staged/opt/kodama/share/applications/kodama.desktop ||
        fail "$(grep Exec staged/opt/kodama/share/applications/kodama.desktop)"
}

a_tarball_works_wherever_it_is_unpacked() {
    pack TGZ
    mkdir "my games"
    tar -xf packages/*.tar.gz -C "my games" --strip-components=1
    has_no_cache "my games"
    opens_a_stage "$scratch/my games"
}

the_deb_names_the_program_where_it_puts_it() {
    has dpkg-deb || return 0
    pack DEB
    dpkg-deb --extract packages/*.deb deb
    has_no_cache deb/usr
    [[ -x deb/usr/games/kodama ]] || fail "the program is elsewhere"
    grep -qx 'Exec=/usr/games/kodama %f' deb/usr/share/applications/kodama.desktop ||
        fail "$(grep Exec deb/usr/share/applications/kodama.desktop)"
}

a_prefix_given_at_the_install_may_be_relative_and_hold_any_character
a_pack_has_its_type_and_icon_and_opens_in_the_game_with_no_further_step
a_staged_install_names_the_prefix_and_not_the_staging_folder
a_tarball_works_wherever_it_is_unpacked
the_deb_names_the_program_where_it_puts_it
