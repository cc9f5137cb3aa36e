if(NOT KODAMA_SDL)
    return()
endif()

kodama_library(app kodama_platform kodama_solver kodama_caves)
