#!/usr/bin/env bash
# Has MinGW read every source that needs no SDL, with warnings as errors, and link src/os with every
# function of its headers. It needs no Windows build of any library.
set -euo pipefail
cd "$(dirname "$0")/../.."

build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
# These headers are the same on every system.
cp -r /usr/include/{uv,minizip,{expat,expat_external,jansson,utf8proc,uthash,uv,zconf,zlib}.h} "$build"
find /usr/include -name jansson_config.h -exec cp {} "$build" \;
cp /usr/include/libpng16/*.h "$build"
cat >"$build/iconv.h" <<'END'
#include <stddef.h>
typedef void *iconv_t;
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t converter, char **in, size_t *in_size, char **out, size_t *out_size);
int iconv_close(iconv_t converter);
END

compile=(x86_64-w64-mingw32-gcc -std=c11 -Werror -Wall -Wextra -Wshadow -Wpedantic -Wconversion
    -Wformat=2 -I include -isystem "$build" -D 'KODAMA_VERSION=""' -D 'KODAMA_INSTALLED_DATA=""')

for folder in src/*/; do
    [[ $folder == src/os/ || $folder == src/platform/ ]] && continue
    find "$folder" -name '*.c' -not -path '*/describe/*' -print0 |
        xargs -0 -n 8 -P "$(nproc)" "${compile[@]}" -I "$folder" -I src -I src/view -fsyntax-only
done

mapfile -t required < <(sed -nE '/^static/d; s/^[A-Za-z][^(]*[ *]([a-z_]+)\([^*].*/-Wl,--require-defined=\1/p' \
    include/kodama/os/*.h)
mapfile -t sources < <(find src/os -name '*.c' -not -name posix.c)
"${compile[@]}" -D _GNU_SOURCE -D _WIN32_WINNT=0x0A00 -r -o "$build/os.o" "${sources[@]}" "${required[@]}"
echo "MinGW found no fault, and src/os has all ${#required[@]} of its functions for Windows."

cat >"$build/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.21)
project(probe C)
if(NOT "$ENV{PKG_CONFIG_LIBDIR}" MATCHES "/windows-libraries/lib/pkgconfig")
    message(FATAL_ERROR "pkg-config has lost the libraries' folder: $ENV{PKG_CONFIG_LIBDIR}")
endif()
END
cmake -S "$build" -B "$build/probe" --toolchain "$PWD/cmake/mingw-w64.cmake" \
    -D CMAKE_FIND_ROOT_PATH="$build/windows-libraries" >/dev/null
echo "A first configuration looks for the libraries where it is told to."
