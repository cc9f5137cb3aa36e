# Scenarios and random stages. They may look behind the rules' public headers.
add_library(test_scenario STATIC scenario.c random_stage.c)
target_include_directories(test_scenario PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src/sim)
target_link_libraries(test_scenario PUBLIC kodama_sim PkgConfig::CMOCKA)

foreach(suite collision_tiles collision_bodies manager hero moves enemies things reach fight short_cuts
              retry retry_property)
    kodama_test(${suite} test_scenario)
endforeach()
foreach(suite climbing flows secrets monkey wisp)
    kodama_test(${suite} test_scenario)
endforeach()
kodama_test(bat test_solving)
kodama_test(wild test_scenario)
kodama_test(crab_weasel_oni test_scenario)
kodama_test(collision_property test_scenario kodama_view)
kodama_test(path test_scenario m)
foreach(suite tracks hazards chase)
    kodama_test(${suite} test_scenario)
endforeach()

# These read their stages from text, since links are written as ids.
add_library(test_written_stage STATIC written_stage.c)
target_link_libraries(test_written_stage PUBLIC test_scenario test_reading)
foreach(suite signals ambush doors)
    kodama_test(${suite} test_written_stage)
endforeach()

add_library(boss_test STATIC boss_test.c)
target_link_libraries(boss_test PUBLIC test_scenario test_shipped)
foreach(suite boss_exploits boss_warnings boss_arenas boar_lord catfish tengu_lord)
    kodama_test(${suite} boss_test)
endforeach()

set(broad_phase ${PROJECT_SOURCE_DIR}/src/sim/workspace.c)
add_executable(bench_crowd bench_crowd.c ${broad_phase})
set_source_files_properties(${broad_phase} PROPERTIES COMPILE_DEFINITIONS workspace_look_up_bodies=indexed_bodies)
target_include_directories(bench_crowd PRIVATE ${PROJECT_SOURCE_DIR}/src/sim)
target_link_libraries(bench_crowd PRIVATE kodama_sim)
