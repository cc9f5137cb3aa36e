#!/usr/bin/env bash
# Only src/os/memory.c takes memory from the C library, so no other code has a failure to handle.
set -euo pipefail
cd "$(dirname "$0")/../.."

CALLS='\b(SDL_)?(malloc|calloc|realloc|reallocarray|aligned_alloc|strn?dup|v?asprintf) *\('
HANDLING='\bENOMEM\b|[Oo]ut.of.memory|OUT.OF.MEMORY'
# The last two pass on what the system says of a file.
ALLOWED='^(src/os/memory\.c|src/os/windows\.c|include/kodama/os/file\.h):'

found=$(grep -rnE -e "$CALLS" -e "$HANDLING" src include)
if grep -vE "$ALLOWED" <<<"$found"; then
    echo "Allocate with kodama/os/memory.h, which never fails." >&2
    exit 1
fi
