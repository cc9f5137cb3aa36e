add_executable(bench_frames bench_frames.c)
target_include_directories(bench_frames PRIVATE ${PROJECT_SOURCE_DIR}/src/view)
target_compile_definitions(bench_frames PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}"
                           SCRATCH_STAGE="${CMAKE_CURRENT_BINARY_DIR}/busy.csv")
target_link_libraries(bench_frames PRIVATE kodama_platform PkgConfig::SDL)

find_package(PNG REQUIRED)
kodama_test(packing kodama_view test_system PNG::PNG)

# Apple's linker has no --wrap.
if(NOT APPLE)
    kodama_test(promises app_harness test_shipped PkgConfig::SDL)
    target_link_options(test_promises PRIVATE
        LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup
        LINKER:--wrap=uv_fs_open,--wrap=fopen,--wrap=uv_fs_scandir)
endif()
