kodama_test(os test_system)
