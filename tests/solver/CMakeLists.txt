add_library(test_solving STATIC solving.c)
target_include_directories(test_solving PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_solving PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_solving PUBLIC kodama_solver kodama_store test_scenario test_system)

foreach(suite solver archive bucket_queue lantern_start impossibility impossibility_property puzzles solver_property
        wired_routes obstacles)
    kodama_test(${suite} test_solving)
endforeach()

add_executable(bench_solve bench_solve.c)
target_compile_definitions(bench_solve PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_solve PRIVATE kodama_solver kodama_store)
target_link_options(bench_solve PRIVATE ${KODAMA_LINK_FOR_SPEED})

add_library(campaign_table STATIC campaign_figures.c campaign_aims.c)
target_link_libraries(campaign_table PUBLIC kodama_review test_shipped)
kodama_test(campaign_aims campaign_table)

add_executable(bench_campaign bench_campaign.c)
target_link_libraries(bench_campaign PRIVATE campaign_table)
target_link_options(bench_campaign PRIVATE ${KODAMA_LINK_FOR_SPEED})

# It solves every stage of the game, which is slow under the sanitizers.
set_tests_properties(puzzles PROPERTIES TIMEOUT 3000)
