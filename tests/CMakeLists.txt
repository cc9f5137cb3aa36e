pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
    # The game builds without it, but an empty test run must not pass for a good one.
    set(advice "The tests need cmocka: install it and run cmake again, or use ./run test")
    message(STATUS ${advice})
    add_test(NAME cmocka_is_installed COMMAND ${CMAKE_COMMAND} -E echo ${advice})
    set_tests_properties(cmocka_is_installed PROPERTIES WILL_FAIL TRUE)
    return()
endif()

# kodama_test(NAME [LIBRARY...]): the cmocka suite NAME, built from test_NAME.c in this folder.
function(kodama_test name)
    add_executable(test_${name} test_${name}.c)
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(test_${name} PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(test_${name} PRIVATE PkgConfig::CMOCKA ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "LSAN_OPTIONS=print_suppressions=0:suppressions='${PROJECT_SOURCE_DIR}/tests/support/leaks.supp'")
endfunction()

foreach(folder support sim os stage csv import store solver caves view review platform app architecture cli window stages replays released speed install windows fuzz
               faults soak)
    add_subdirectory(${folder})
endforeach()

# For `./run coverage`. Only suites that aim at the rules and the formats count.
if(KODAMA_COVERAGE)
    foreach(folder sim csv stage import store)
        target_compile_options(kodama_${folder} PRIVATE --coverage -O0 -fno-lto)
        target_link_options(kodama_${folder} PUBLIC --coverage)
    endforeach()
    set(covering sim csv stage import store stages replays fuzz cli)
    if(TARGET test_faults)
        # Settings, slots and best runs are tested through the scenes that use them.
        list(APPEND covering faults app)
    endif()
    add_custom_target(coverage USES_TERMINAL
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/coverage.py ${PROJECT_BINARY_DIR} ${covering})
    foreach(folder ${covering})
        get_directory_property(programs DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
        add_dependencies(coverage ${programs})
    endforeach()
endif()
