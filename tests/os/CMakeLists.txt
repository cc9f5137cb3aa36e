kodama_test(os test_system)
kodama_test(memory test_system)
