# Run while installing, with `program`, `objdump` and `folders` set. CMake's own search puts names
# in lower case, and so misses SDL2.dll when it runs on Linux.

set(waiting "${program}")
set(seen)
while(waiting)
    list(POP_FRONT waiting binary)
    execute_process(COMMAND "${objdump}" -p "${binary}" OUTPUT_VARIABLE headers
        COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "DLL Name: [^\r\n]+" names "${headers}")
    list(TRANSFORM names REPLACE "^DLL Name: " "")
    list(REMOVE_ITEM names "" ${seen})
    list(APPEND seen ${names})
    foreach(name IN LISTS names)
        foreach(folder IN LISTS folders)
            if(EXISTS "${folder}/${name}")
                file(INSTALL "${folder}/${name}" DESTINATION "${CMAKE_INSTALL_PREFIX}")
                list(APPEND waiting "${folder}/${name}")
                break()
            endif()
        endforeach()
    endforeach()
endwhile()

# libraries.sh and vcpkg both leave each library's licence in share/NAME/copyright.
foreach(folder IN LISTS folders)
    file(GLOB notices "${folder}/../share/*/copyright")
    foreach(notice IN LISTS notices)
        string(REGEX REPLACE ".*/([^/]+)/copyright$" "\\1" library "${notice}")
        file(INSTALL "${notice}" DESTINATION "${CMAKE_INSTALL_PREFIX}/licences"
            RENAME "${library}.txt")
    endforeach()
endforeach()
