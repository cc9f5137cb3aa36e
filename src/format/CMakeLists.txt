find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
kodama_room(format kodama_sim kodama_os EXPAT::EXPAT ZLIB::ZLIB)
