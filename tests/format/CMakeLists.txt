add_library(test_reading STATIC reading.c importing.c)
target_include_directories(test_reading PRIVATE ..)
target_compile_definitions(test_reading PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_reading PUBLIC kodama_format test_system)

foreach(suite csv stage spellings problems input mutations)
    kodama_test(reader_${suite} test_reading)
endforeach()

foreach(suite layers objects exports)
    kodama_test(import_${suite} test_reading)
endforeach()

kodama_test(replay_file test_reading)
kodama_test(proof test_reading)
kodama_test(document test_reading)
kodama_test(document_property test_reading)
kodama_test(campaign_file test_reading)
kodama_test(save_file test_reading)
kodama_test(caves_file test_reading)

# Apple's linker has no --wrap.
if(NOT APPLE)
    kodama_test(save_faults test_reading)
    target_compile_definitions(test_save_faults PRIVATE _XOPEN_SOURCE=700)
    target_link_options(test_save_faults PRIVATE LINKER:--wrap=write,--wrap=fsync,--wrap=rename)
endif()

# Run by hand; docs/stage-format.md has its figures.
add_executable(bench_load bench_load.c)
target_compile_definitions(bench_load PRIVATE _XOPEN_SOURCE=700 PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_load PRIVATE kodama_format)
