add_library(test_playing STATIC playing.c)
target_include_directories(test_playing PRIVATE ..)
target_compile_definitions(test_playing PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_playing PUBLIC kodama_store PkgConfig::CMOCKA)

kodama_test(stages test_playing)
kodama_test(stage_reference test_playing)

add_library(test_measuring STATIC measures.c)
target_include_directories(test_measuring PUBLIC ..)
target_compile_definitions(test_measuring PUBLIC PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_measuring PUBLIC kodama_store)

kodama_test(measures test_playing test_measuring)
