kodama_test(stored_replays test_shipped)
kodama_test(medal_routes test_shipped kodama_packing)

# For `./run routes`.
add_library(route_search STATIC route_search.c)
target_link_libraries(route_search PUBLIC test_shipped kodama_solver)
add_executable(remake_routes remake_routes.c)
target_link_libraries(remake_routes PRIVATE route_search kodama_packing)
kodama_test(route_search route_search)

# The same replays on the rules alone, compiled again at other levels of optimisation. A replay holds
# the hash of every tick, so builds that pass agree with one another.
option(KODAMA_EVERY_LEVEL "Also play the stored replays on the rules compiled at -O0 and -O2"
    $ENV{KODAMA_EVERY_LEVEL})
if(KODAMA_EVERY_LEVEL)
    get_target_property(rules kodama_sim SOURCES)
    foreach(level O0 O2)
        add_executable(test_stored_replays_${level} test_stored_replays.c ${rules})
        target_include_directories(test_stored_replays_${level} PRIVATE ${PROJECT_SOURCE_DIR}/src/sim)
        target_compile_options(test_stored_replays_${level} PRIVATE -${level} -g0 -fno-sanitize=all)
        target_link_libraries(test_stored_replays_${level} PRIVATE test_shipped)
        # clang-tidy would read each source once for every way in which it is compiled.
        set_target_properties(test_stored_replays_${level} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        add_test(NAME stored_replays_${level} COMMAND test_stored_replays_${level})
    endforeach()
endif()
