add_executable(kodama_describe main.c manual.c bash.c fish.c zsh.c)
target_compile_definitions(kodama_describe PRIVATE KODAMA_RELEASE_DATE="${KODAMA_RELEASE_DATE}")
target_link_libraries(kodama_describe PRIVATE kodama_commands)

set(pages kodama.6 kodama.bash kodama.fish _kodama)
list(TRANSFORM pages PREPEND ${CMAKE_CURRENT_BINARY_DIR}/ OUTPUT_VARIABLE paths)
add_custom_command(OUTPUT ${paths} COMMAND kodama_describe DEPENDS kodama_describe
    COMMENT "Writing the man page and the shells' completion")
add_custom_target(kodama_manual ALL DEPENDS ${paths})

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kodama.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kodama.bash
    DESTINATION ${data}/bash-completion/completions RENAME kodama)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kodama.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_kodama DESTINATION ${data}/zsh/site-functions)
