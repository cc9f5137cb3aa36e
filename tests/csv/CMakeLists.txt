kodama_test(reader_csv test_reading)
kodama_test(csv_edit kodama_csv)
