if(NOT KODAMA_SDL)
    return()
endif()

kodama_library(editor kodama_platform kodama_solver kodama_app)
target_include_directories(kodama_editor PRIVATE ../app ../view)
