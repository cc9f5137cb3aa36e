if(NOT KODAMA_SDL)
    return()
endif()

kodama_room(app kodama_platform kodama_solver kodama_caves)
