add_library(test_importing STATIC importing.c)
target_include_directories(test_importing PRIVATE ..)
target_compile_definitions(test_importing PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_importing PUBLIC kodama_import test_reading)

foreach(suite layers objects links odd_maps csv_layers)
    kodama_test(import_${suite} test_importing)
endforeach()
