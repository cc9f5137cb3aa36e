# Only a release is free of the source's paths: a debugger and the sanitizers need them.
set(is_release $<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${KODAMA_SANITIZE}>>,$<NOT:$<BOOL:${KODAMA_COVERAGE}>>>)
add_test(NAME install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_install.sh
    ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_FULL_BINDIR} ${is_release})
# This one installs under prefixes of its own, so it needs the usual folders, each inside the prefix.
set(folders ${CMAKE_INSTALL_BINDIR} ${CMAKE_INSTALL_DATAROOTDIR} ${CMAKE_INSTALL_DATADIR}
    ${CMAKE_INSTALL_DOCDIR} ${CMAKE_INSTALL_MANDIR})
if(NOT APPLE AND folders STREQUAL "bin;share;share;share/doc/kodama;share/man")
    add_test(NAME desktop_entry COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_desktop_entry.sh
        ${CMAKE_COMMAND} ${CMAKE_CPACK_COMMAND} ${PROJECT_BINARY_DIR})
endif()
