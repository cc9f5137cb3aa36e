add_library(app_rig STATIC rig.c)
target_include_directories(app_rig PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(app_rig PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(app_rig PUBLIC kodama_app test_system PRIVATE PkgConfig::SDL)

kodama_test(loop kodama_app)
kodama_test(cues kodama_app PkgConfig::SDL)
kodama_test(scenes app_rig)
kodama_test(reload app_rig)
kodama_test(replay_scenes app_rig)
kodama_test(history kodama_app test_scenario)
kodama_test(soundtrack app_rig)

add_test(NAME run_script COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_run_script.sh)
