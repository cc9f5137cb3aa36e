add_library(cave_checks STATIC cave_checks.c)
target_include_directories(cave_checks PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(cave_checks PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cave_checks PUBLIC kodama_caves)

kodama_test(cave_steps cave_checks)
kodama_test(caves cave_checks)

add_executable(bench_caves bench_caves.c)
target_link_libraries(bench_caves PRIVATE cave_checks)
target_link_options(bench_caves PRIVATE ${KODAMA_LINK_FOR_SPEED})
