pkg_check_modules(UV REQUIRED IMPORTED_TARGET GLOBAL libuv>=1.44)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
kodama_library(os)
target_link_libraries(kodama_os PRIVATE PkgConfig::UV PkgConfig::UTF8PROC)
target_compile_definitions(kodama_os PRIVATE _GNU_SOURCE)
if(WIN32)
    set_source_files_properties(posix.c PROPERTIES HEADER_FILE_ONLY ON)
    target_compile_definitions(kodama_os PRIVATE _WIN32_WINNT=0x0A00)
    target_link_libraries(kodama_os PRIVATE shell32)
else()
    set_source_files_properties(windows.c PROPERTIES HEADER_FILE_ONLY ON)
    find_package(Threads REQUIRED)
    target_link_libraries(kodama_os PUBLIC Threads::Threads)
endif()

# How game_folders.c finds the assets, once installed and in this build.
file(RELATIVE_PATH installed_data
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/kodama)
set_source_files_properties(game_folders.c PROPERTIES
    COMPILE_DEFINITIONS KODAMA_INSTALLED_DATA="${installed_data}")
file(WRITE ${PROJECT_BINARY_DIR}/data-folder.txt "${PROJECT_SOURCE_DIR}\n")
