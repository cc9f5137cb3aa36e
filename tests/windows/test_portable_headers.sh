#!/usr/bin/env bash
# Outside src/os, code includes only C's own headers and those of the
# libraries. Plain C11 hides the POSIX functions that C's headers would otherwise declare.
set -euo pipefail
cd "$(dirname "$0")/../.."

STANDARD='assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|std[a-z]+|string|time'
LIBRARIES='(kodama|editor)/.*|SDL[a-z_]*|expat|iconv|jansson|minizip/[a-z]*|png|ogg/ogg|utf8proc|uthash|zlib|vorbis/[a-z]*|fontconfig/fontconfig'

includes=$(grep -rnE '^# *include *<|^# *define _[A-Z_]+_SOURCE' src include)
if grep -vE -e '^src/os/' -e "<($STANDARD|$LIBRARIES)\.h>" <<<"$includes"; then
    echo "Not every system has these. Put what needs them in src/os, for POSIX and for Windows." >&2
    exit 1
fi
