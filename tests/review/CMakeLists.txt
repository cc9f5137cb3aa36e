foreach(suite windows traps legs_and_pace)
    kodama_test(${suite} kodama_review test_solving)
endforeach()
