if(NOT KODAMA_SDL)
    return()
endif()

kodama_library(app kodama_editor kodama_caves kodama_packing)
