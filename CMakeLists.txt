cmake_minimum_required(VERSION 3.21)
project(kodama VERSION 0.1.0 DESCRIPTION "An action game in which every head is a platform" LANGUAGES C)
set(KODAMA_RELEASE_DATE 2026-12-25)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

option(KODAMA_SDL "Build the game; without it, only the commands that draw nothing" ON)
option(KODAMA_WERROR "Treat warnings as errors" $ENV{KODAMA_WERROR})
option(KODAMA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KODAMA_COVERAGE "Count the branches taken in the rules and the file formats (needs gcc)" OFF)
option(KODAMA_FUZZ "Build the targets in tests/fuzz with libFuzzer (needs clang)" OFF)

add_compile_options(-Wall -Wextra -Wshadow)
if(KODAMA_WERROR)
    add_compile_options(-Werror)
endif()
if(KODAMA_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(KODAMA_FUZZ)
    # Tracing comparisons halves the speed, and the dictionary has the words that it would find.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()
set(KODAMA_STRICT_WARNINGS
    -Wpedantic -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla
    -Wformat=2 -Wundef)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)

# kodama_library(NAME [LIBRARY...]): every source under this folder becomes the library kodama_NAME,
# which links only what is listed.
function(kodama_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    add_library(kodama_${name} STATIC ${sources})
    target_include_directories(kodama_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
    target_compile_options(kodama_${name} PRIVATE ${KODAMA_STRICT_WARNINGS})
    target_link_libraries(kodama_${name} PUBLIC ${ARGN})
endfunction()

foreach(folder sim os csv stage store import solver caves view review platform packing editor app cli)
    add_subdirectory(src/${folder})
endforeach()

# The solver runs faster if a tick's many small functions are inlined across files, and
# their short loops are not vectorised. Only programs that ask pay for that when they are linked.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
    set(inlining --param=max-inline-insns-auto=120 --param=inline-unit-growth=300)
    foreach(folder sim solver)
        target_compile_options(kodama_${folder} PRIVATE
            -flto -ffat-lto-objects -fno-tree-vectorize ${inlining})
    endforeach()
    set(KODAMA_LINK_FOR_SPEED -flto=auto ${inlining})
    add_link_options(-fno-lto)
    if(TARGET kodama_describe)
        target_link_options(kodama_describe PRIVATE -fno-lto)
    endif()
endif()
target_link_options(kodama PRIVATE ${KODAMA_LINK_FOR_SPEED})

include(cmake/install.cmake)
include(cmake/package.cmake)

include(CTest)
if(BUILD_TESTING AND WIN32)
    add_subdirectory(tests/windows)
elseif(BUILD_TESTING AND KODAMA_SDL)
    add_subdirectory(tests)
endif()
