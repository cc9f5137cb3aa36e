add_executable(bench_frames bench_frames.c)
target_include_directories(bench_frames PRIVATE ${PROJECT_SOURCE_DIR}/src/view)
target_compile_definitions(bench_frames PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}"
                           SCRATCH_STAGE="${CMAKE_CURRENT_BINARY_DIR}/busy.csv")
target_link_libraries(bench_frames PRIVATE kodama_platform PkgConfig::SDL)
