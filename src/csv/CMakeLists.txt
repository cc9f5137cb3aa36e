find_package(Iconv REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
kodama_library(csv kodama_os)
target_link_libraries(kodama_csv PRIVATE Iconv::Iconv PkgConfig::UTF8PROC)
