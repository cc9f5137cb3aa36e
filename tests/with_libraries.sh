#!/usr/bin/env bash
# with_libraries.sh PREFIX [CTEST_ARGUMENT...]: builds in build-libraries/ against the libraries
# under PREFIX, with warnings as errors, and runs the tests with its programs first on the PATH.
# What PREFIX lacks comes from the system. CMake reads CC and CFLAGS when it first makes the folder.
set -euo pipefail

if [[ ! -d ${1-}/lib ]]; then
    echo "usage: $0 PREFIX [CTEST_ARGUMENT...], where PREFIX holds lib/ and include/" >&2
    exit 2
fi
prefix=$(cd "$1" && pwd -P)
shift
root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build-libraries
jobs=$(getconf _NPROCESSORS_ONLN)

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig:$prefix/lib64/pkgconfig:$prefix/share/pkgconfig
for library in cmocka sdl2 SDL2_mixer; do
    echo "$library $(pkg-config --modversion "$library") in $(pkg-config --variable=prefix "$library")"
done

# CMake remembers where it found each library, so another prefix needs a new cache.
if ! grep -qsxF "CMAKE_PREFIX_PATH:PATH=$prefix" "$build/CMakeCache.txt"; then
    rm -f "$build/CMakeCache.txt"
fi
# GNU libiconv's header, if it is there, hides the C library's and needs its own library.
iconv=(-U Iconv_IS_BUILT_IN)
[[ ! -f $prefix/include/iconv.h ]] || iconv=(-D Iconv_IS_BUILT_IN=OFF)
# The copy that the install test makes must find these libraries too.
cmake -S "$root" -B "$build" --log-level=WARNING -D "CMAKE_PREFIX_PATH:PATH=$prefix" \
    -D CMAKE_INSTALL_RPATH_USE_LINK_PATH=ON "${iconv[@]}" -D KODAMA_WERROR=ON
cmake --build "$build" --parallel "$jobs"

ctest=$(command -v ctest)
PATH=$prefix/bin:$PATH exec "$ctest" --test-dir "$build" --output-on-failure --parallel "$jobs" "$@"
