kodama_test(os test_system)
target_compile_definitions(test_os PRIVATE _DEFAULT_SOURCE) # for setgroups
kodama_test(memory test_system)
kodama_test(threads kodama_os)
add_test(NAME one_allocator COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_one_allocator.sh)
