foreach(suite windows traps legs_and_pace)
    kodama_test(${suite} kodama_review test_solving)
endforeach()

add_executable(bench_review bench_review.c)
target_compile_definitions(bench_review PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_review PRIVATE kodama_review)
target_link_options(bench_review PRIVATE ${KODAMA_LINK_FOR_SPEED})
