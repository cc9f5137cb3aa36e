if(NOT KODAMA_SDL)
    return()
endif()

kodama_library(app kodama_editor kodama_caves)
target_include_directories(kodama_app PUBLIC ..)
