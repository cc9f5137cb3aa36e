find_package(Python3 3.9 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME the_app_and_the_editor_have_no_circle_of_calls
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/call_cycles.py ${CMAKE_NM}
            $<TARGET_FILE:kodama_app> $<TARGET_FILE:kodama_editor>)
endif()
