kodama_test(released_0_1_0 app_harness)
target_include_directories(test_released_0_1_0 PRIVATE ../app)
