# Only a release is free of the source's paths: a debugger and the sanitizers need them.
set(is_release $<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${KODAMA_SANITIZE}>>,$<NOT:$<BOOL:${KODAMA_COVERAGE}>>>)
add_test(NAME install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_install.sh
    ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_FULL_BINDIR} ${is_release})
