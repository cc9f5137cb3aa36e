# What `cmake --install` lays out. The program finds its data from where it is itself, so the tree
# can be moved. On Windows it is one folder, with all beside the program.

if(WIN32)
    set(program_folder .)
    set(data_folder .)
    set(manual_folder .)
else()
    set(program_folder ${CMAKE_INSTALL_BINDIR})
    set(data_folder ${CMAKE_INSTALL_DATADIR}/kodama)
    set(manual_folder ${CMAKE_INSTALL_DOCDIR})
endif()

install(TARGETS kodama RUNTIME DESTINATION ${program_folder})
install(DIRECTORY assets stages DESTINATION ${data_folder}
    REGEX "/assets/source$" EXCLUDE PATTERN ".*" EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${manual_folder})
install(DIRECTORY docs DESTINATION ${manual_folder})

if(WIN32)
    # Each DLL that the program needs and Windows lacks, from beside the libraries that it links.
    set(dll_folders ${CMAKE_FIND_ROOT_PATH} ${CMAKE_PREFIX_PATH})
    list(TRANSFORM dll_folders APPEND /bin OUTPUT_VARIABLE dll_bin_folders)
    list(TRANSFORM dll_folders APPEND /lib)
    get_filename_component(compiler_folder ${CMAKE_C_COMPILER} DIRECTORY)
    install(CODE "
        set(program \"$<TARGET_FILE:kodama>\")
        set(objdump \"${CMAKE_OBJDUMP}\")
        set(folders \"${dll_bin_folders};${dll_folders};${compiler_folder}\")")
    install(SCRIPT cmake/install_dlls.cmake)
    if(KODAMA_SDL)
        install(FILES packaging/windows/register-packs.cmd DESTINATION ${program_folder})
    endif()
elseif(KODAMA_SDL AND NOT APPLE)
    install(FILES packaging/kodama.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(CODE "include([[${PROJECT_SOURCE_DIR}/cmake/desktop_entry.cmake]])
        desktop_entry_finish_install([[${CMAKE_INSTALL_DATAROOTDIR}/applications]] [[${program_folder}]])")
    configure_file(packaging/metainfo.xml.in local.kodama.Kodama.metainfo.xml @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/local.kodama.Kodama.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
    foreach(size 16 24 32 48 64 128 256 512)
        install(FILES packaging/icons/${size}.png RENAME kodama.png
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/${size}x${size}/apps)
        install(FILES packaging/icons/pack/${size}.png RENAME application-x-kodama-pack.png
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/${size}x${size}/mimetypes)
    endforeach()
    install(FILES packaging/mime.xml RENAME local.kodama.Kodama.xml
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(CODE "include([[${PROJECT_SOURCE_DIR}/cmake/desktop_caches.cmake]])
        desktop_caches_update([[${CMAKE_INSTALL_DATAROOTDIR}]])")
endif()
