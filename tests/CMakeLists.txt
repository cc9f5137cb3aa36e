pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# kodama_test(NAME [LIBRARY...]): the cmocka suite NAME, built from test_NAME.c in this folder.
function(kodama_test name)
    add_executable(test_${name} test_${name}.c)
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(test_${name} PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(test_${name} PRIVATE PkgConfig::CMOCKA ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
endfunction()

kodama_add_folders(support sim os format view platform app cli window)
