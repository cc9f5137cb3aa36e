foreach(suite windows traps legs_and_pace)
    kodama_test(${suite} kodama_review test_solving)
endforeach()
target_include_directories(test_windows PRIVATE ${PROJECT_SOURCE_DIR}/src)

add_executable(bench_review bench_review.c)
target_compile_definitions(bench_review PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_review PRIVATE kodama_review)
target_link_options(bench_review PRIVATE ${KODAMA_LINK_FOR_SPEED})
