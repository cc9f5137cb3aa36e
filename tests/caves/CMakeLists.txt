add_library(test_inspecting STATIC inspecting.c)
target_include_directories(test_inspecting PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_inspecting PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_inspecting PUBLIC kodama_caves)

kodama_test(cave_drafts test_inspecting)
kodama_test(caves test_inspecting)

add_executable(bench_caves bench_caves.c)
target_link_libraries(bench_caves PRIVATE test_inspecting)
target_link_options(bench_caves PRIVATE ${KODAMA_LINK_FOR_SPEED})
