add_library(test_reading STATIC reading.c)
target_include_directories(test_reading PRIVATE ..)
target_compile_definitions(test_reading PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_reading PUBLIC kodama_store test_system)

foreach(suite stage spellings problems input mutations)
    kodama_test(reader_${suite} test_reading)
endforeach()

kodama_test(proof test_reading)
kodama_test(free_words test_reading)
kodama_test(links test_reading)
kodama_test(design test_reading)
kodama_test(document test_reading)
kodama_test(document_property test_reading)

# Run by hand; docs/programmers/performance.md has its figures.
add_executable(bench_load bench_load.c)
target_compile_definitions(bench_load PRIVATE _XOPEN_SOURCE=700 PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_load PRIVATE kodama_stage)
