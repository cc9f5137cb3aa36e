kodama_library(packing kodama_review)
if(KODAMA_SDL) # otherwise the commands stand in for its check of sounds
    target_link_libraries(kodama_packing PUBLIC kodama_platform)
endif()
