kodama_test(reader_csv test_reading)
