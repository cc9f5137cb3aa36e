add_library(scenery_rig STATIC scenery_rig.c)
target_include_directories(scenery_rig PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src/view)
target_compile_definitions(scenery_rig PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(scenery_rig PUBLIC kodama_platform kodama_view test_system)
kodama_test(terrain scenery_rig)
kodama_test(layers scenery_rig)
kodama_test(themes scenery_rig)

# Painted stages, and a view of one.
add_library(test_screen STATIC sketch.c screen.c)
target_include_directories(test_screen PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_screen PUBLIC kodama_platform PkgConfig::CMOCKA)

kodama_test(animation kodama_view)
kodama_test(art kodama_platform test_system)
kodama_test(draw_list kodama_view)
kodama_test(scroll_camera test_screen)
kodama_test(scroll_picture test_screen)
kodama_test(text kodama_platform)
kodama_test(view test_screen)

kodama_test(shot kodama_platform test_system)
target_compile_definitions(test_shot PRIVATE KODAMA_PROGRAM="$<TARGET_FILE:kodama>")
add_dependencies(test_shot kodama)
