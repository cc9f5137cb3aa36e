find_package(Iconv REQUIRED)
kodama_room(format kodama_sim kodama_os Iconv::Iconv)
