# The stages that ship with the game, their stored routes, and what each must measure up to.
add_library(test_shipped STATIC shipped.c measures.c requirements.c)
target_include_directories(test_shipped PUBLIC ..)
target_compile_definitions(test_shipped PUBLIC PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_shipped PUBLIC kodama_store PkgConfig::CMOCKA)

foreach(suite stages stage_reference measures showcase home_village)
    kodama_test(${suite} test_shipped)
endforeach()
kodama_test(needs test_shipped kodama_solver)
