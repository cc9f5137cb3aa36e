# Temporary folders, and running programs.
add_library(test_system STATIC temp_folder.c program.c)
target_compile_definitions(test_system PUBLIC _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
target_link_libraries(test_system PUBLIC kodama_os PkgConfig::CMOCKA)

add_library(test_sdl_events STATIC sdl_events.c)
target_link_libraries(test_sdl_events PUBLIC PkgConfig::SDL PkgConfig::CMOCKA)

find_package(ZLIB REQUIRED)
add_library(test_raw_zip STATIC raw_zip.c)
target_compile_options(test_raw_zip PUBLIC -Wno-missing-field-initializers)
target_link_libraries(test_raw_zip PUBLIC test_system PRIVATE ZLIB::ZLIB)
