if(WIN32)
    # The other suites need cmocka and POSIX. When cross-built, this one is run by wine.sh.
    add_executable(test_windows test_windows.c)
    set_target_properties(test_windows PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(test_windows PRIVATE kodama_csv)
    add_test(NAME windows COMMAND test_windows)
else()
    add_test(NAME portable_headers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_portable_headers.sh)
endif()
