find_package(Iconv REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
kodama_room(format kodama_sim kodama_os Iconv::Iconv EXPAT::EXPAT ZLIB::ZLIB)
