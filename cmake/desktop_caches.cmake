# A desktop learns of a file type, and of the program for it, only from two caches. A package
# manager renews those itself, so a staged install or a package must not hold them.

# For `cmake --install`. The folder is absolute, or relative to the prefix.
function(desktop_caches_update data_folder)
    if(NOT "$ENV{DESTDIR}" STREQUAL "" OR CMAKE_INSTALL_PREFIX MATCHES "/_CPack_Packages/")
        return()
    endif()
    get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
    get_filename_component(data "${data_folder}" ABSOLUTE BASE_DIR "${prefix}")
    execute_process(COMMAND update-mime-database "${data}/mime" RESULT_VARIABLE types)
    execute_process(COMMAND update-desktop-database "${data}/applications" RESULT_VARIABLE programs)
    if(NOT types EQUAL 0 OR NOT programs EQUAL 0)
        message(STATUS "To open .kodama files from the desktop, install shared-mime-info and "
            "desktop-file-utils, and then install Kodama again")
    endif()
endfunction()
