# Run by CPack before it packs: a tarball's desktop entry must work wherever it is unpacked.
set(tree "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
set(entry "${tree}/${CPACK_KODAMA_DATAROOTDIR}/applications/kodama.desktop")
if(NOT CPACK_GENERATOR STREQUAL DEB AND EXISTS "${entry}")
    include("${CMAKE_CURRENT_LIST_DIR}/desktop_entry.cmake")
    desktop_entry_use_folder("${entry}" "${tree}/${CPACK_KODAMA_BINDIR}")
endif()
