pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET GLOBAL minizip)
find_package(ZLIB REQUIRED)
# Some systems' pkg-config names the folder above minizip's headers, and some their own.
find_path(MINIZIP_PARENT_DIR minizip/unzip.h HINTS ${MINIZIP_PREFIX}/include REQUIRED)
kodama_library(store kodama_stage)
target_include_directories(kodama_store SYSTEM PRIVATE ${MINIZIP_PARENT_DIR})
target_link_libraries(kodama_store PRIVATE PkgConfig::MINIZIP ZLIB::ZLIB)
