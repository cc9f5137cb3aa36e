# These suites run the real program.
add_library(test_kodama STATIC kodama.c)
target_include_directories(test_kodama PRIVATE ..)
target_compile_definitions(test_kodama
    PUBLIC KODAMA="$<TARGET_FILE:kodama>" SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples"
    $<$<BOOL:${KODAMA_SANITIZE}>:SANITIZED>)
target_link_libraries(test_kodama PUBLIC test_system)
add_dependencies(test_kodama kodama)

foreach(suite check_look cli generate_command import_command outputs reader_limits reader_samples rules_samples solve_command)
    kodama_test(${suite} test_kodama)
endforeach()
kodama_test(sprites_command test_kodama)
kodama_test(replay_commands test_kodama kodama_platform)
kodama_test(review_command test_kodama kodama_platform)
kodama_test(pack_command test_kodama test_raw_zip kodama_store)
kodama_test(routes_command test_kodama test_raw_zip kodama_store)
