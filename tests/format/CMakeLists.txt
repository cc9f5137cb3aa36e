add_library(test_reading STATIC reading.c)
target_include_directories(test_reading PRIVATE ..)
target_compile_definitions(test_reading PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_reading PUBLIC kodama_format test_system)

foreach(suite csv stage spellings problems input mutations)
    kodama_test(reader_${suite} test_reading)
endforeach()
