#!/usr/bin/env bash
# libraries.sh SOURCES [PREFIX]: cross-builds the libraries that Debian has no Windows build of,
# with only what Kodama uses of them. SOURCES is a folder in which this was run:
#
#   apt-get source expat glib2.0 jansson libpng1.6 libuv1 minizip utf8proc
#   apt-get source libsdl2 libsdl2-mixer libogg libvorbis
#
# The first line is enough for KODAMA_SDL=OFF. uthash is only a header, taken from uthash-dev.
set -euo pipefail
shopt -s nullglob

root=$(cd "$(dirname "$0")/../.." && pwd)
sources=$(realpath -e "${1:?usage: libraries.sh SOURCES [PREFIX]}")
prefix=$(realpath -m "${2:-$root/build-windows-libraries}")

# build PACKAGE FOLDER_IN_IT OPTION...
build() {
    local package=$1 inner=$2 found=("$sources/$1"-[0-9]*/)
    shift 2
    if ((${#found[@]} == 0)); then
        echo "$package: its source is not in $sources, so it is left out"
        return
    fi
    echo "$package"
    local folder=$prefix/build/$package
    cmake -S "${found[0]}$inner" -B "$folder" --toolchain "$root/cmake/mingw-w64.cmake" \
        --log-level=WARNING -D CMAKE_BUILD_TYPE=Release -D "CMAKE_INSTALL_PREFIX=$prefix" \
        -D "CMAKE_FIND_ROOT_PATH=$prefix" "${@/#/-D}"
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    cmake --install "$folder" --strip
    install -D -m 644 "${found[0]}debian/copyright" "$prefix/share/$package/copyright"
}

# Debian's patches want XML_DTD to be 1, and expat's own CMake files define it as nothing.
build expat expat EXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF EXPAT_DTD=OFF CMAKE_C_FLAGS=-DXML_DTD=1
build jansson . JANSSON_{BUILD_DOCS,EXAMPLES}=OFF JANSSON_WITHOUT_TESTS=ON
build libpng1.6 . PNG_{STATIC,TESTS,EXECUTABLES}=OFF
build libuv1 . BUILD_TESTING=OFF
build utf8proc . BUILD_SHARED_LIBS=ON
install -D -m 644 /usr/include/uthash.h "$prefix/include/uthash.h"
install -D -m 644 /usr/share/doc/uthash-dev/copyright "$prefix/share/uthash/copyright"

# Debian has no iconv for Windows but win-iconv, one public-domain file that GLib's source carries.
# The file declares its own three functions, and those lines make its header.
win_iconv=("$sources"/glib2.0-[0-9]*/glib/win_iconv.c)
x86_64-w64-mingw32-gcc -O2 -c "${win_iconv[0]:?the source of glib2.0 is missing}" -o "$prefix/build/iconv.o"
x86_64-w64-mingw32-ar rcs "$prefix/lib/libiconv.a" "$prefix/build/iconv.o"
{
    echo '#include <stddef.h>'
    sed -n '/^typedef void\* iconv_t;/,/^size_t iconv(/p' "${win_iconv[0]}"
} >"$prefix/include/iconv.h"

# minizip has no CMake files, and is three sources.
minizip=("$sources"/minizip-[0-9]*/)
for name in ioapi unzip zip; do
    x86_64-w64-mingw32-gcc -O2 -c "${minizip[0]:?the source of minizip is missing}$name.c" -o "$prefix/build/$name.o"
    install -D -m 644 "${minizip[0]}$name.h" "$prefix/include/minizip/$name.h"
done
x86_64-w64-mingw32-ar rcs "$prefix/lib/libminizip.a" "$prefix"/build/{ioapi,unzip,zip}.o
install -D -m 644 "${minizip[0]}debian/copyright" "$prefix/share/minizip/copyright"
cat >"$prefix/lib/pkgconfig/minizip.pc" <<END
prefix=$prefix
Name: minizip
Description: Reads and writes zip files
Version: 1.1
Libs: -L\${prefix}/lib -lminizip
END

build libsdl2 . SDL_{STATIC,TEST}=OFF
build libsdl2-mixer . SDL2MIXER_VORBIS=STB SDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MIDI,MOD,MP3,OPUS}=OFF
build libogg . {BUILD_TESTING,INSTALL_DOCS}=OFF
build libvorbis .

# MinGW cannot read the list of exports for a vorbis DLL, so those two are static, and a program
# has to name what they need.
for description in "$prefix"/lib/pkgconfig/vorbis*.pc; do
    sed -i 's/^Requires.private:/Requires:/' "$description"
done
