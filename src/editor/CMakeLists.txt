if(NOT KODAMA_SDL)
    return()
endif()

kodama_library(editor kodama_platform kodama_review)
# Its view is put together from the same parts as the game's, so that the two cannot differ.
target_include_directories(kodama_editor PRIVATE ../view)
