find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
kodama_library(import kodama_store EXPAT::EXPAT ZLIB::ZLIB)
