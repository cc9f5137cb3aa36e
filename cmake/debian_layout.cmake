# Run by CPack before it packs: turns the installed tree into one that follows Debian's policy.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(usr "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
set(doc "${usr}/share/doc/kodama")

function(move from to)
    if(EXISTS "${from}")
        file(RENAME "${from}" "${to}")
    endif()
endfunction()

move("${usr}/bin" "${usr}/games")
move("${usr}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")
move("${doc}/LICENSE" "${doc}/copyright")

set(entry "${usr}/share/applications/kodama.desktop")
if(EXISTS "${entry}")
    include("${CMAKE_CURRENT_LIST_DIR}/desktop_entry.cmake")
    desktop_entry_use_program("${entry}" "${CPACK_PACKAGING_INSTALL_PREFIX}/games/kodama")
endif()

execute_process(COMMAND date --utc --rfc-email "--date=${CPACK_KODAMA_RELEASE_DATE}"
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${doc}/changelog" "kodama (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Kodama ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}")
file(CHMOD "${doc}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages "${doc}/changelog" "${usr}/share/man/man6/*.6")
execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
