# Of posix/ and windows/ one is built. The files beside them are plain C.
kodama_library(os)
if(WIN32)
    file(GLOB other_system CONFIGURE_DEPENDS posix/*.c)
    target_compile_definitions(kodama_os PRIVATE _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
    target_link_libraries(kodama_os PUBLIC shell32)
else()
    file(GLOB other_system CONFIGURE_DEPENDS windows/*.c)
    find_package(Iconv REQUIRED)
    find_package(Threads REQUIRED)
    target_compile_definitions(kodama_os PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
    target_link_libraries(kodama_os PUBLIC Iconv::Iconv Threads::Threads)
endif()
set_source_files_properties(${other_system} PROPERTIES HEADER_FILE_ONLY ON)

# How folders.c finds the assets, once installed and in this build.
file(RELATIVE_PATH installed_data
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/kodama)
set_source_files_properties(folders.c PROPERTIES
    COMPILE_DEFINITIONS KODAMA_INSTALLED_DATA="${installed_data}")
file(WRITE ${PROJECT_BINARY_DIR}/data-folder.txt "${PROJECT_SOURCE_DIR}\n")
