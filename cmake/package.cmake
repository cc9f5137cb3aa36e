# `cpack` in the build folder makes a tarball, and a .deb where there is dpkg; for Windows, a zip.

set(KODAMA_MAINTAINER "The Kodama developers <root@localhost>" CACHE STRING
    "Who answers for the .deb, as NAME <ADDRESS>")

set(CPACK_PACKAGE_VENDOR "The Kodama developers")
set(CPACK_PACKAGE_CONTACT ${KODAMA_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "action game in which every head is a platform")
set(CPACK_PACKAGE_DESCRIPTION "\
A shrine courier carries a flame up a haunted mountain, from dusk to dawn.
Landing on an enemy neither kills it nor hurts you: you ride it. A tree spirit
comes along, and plants itself as a stump wherever you need a step.

Each stage is one CSV file. The game checks your own stages, and its solver
proves that they can be beaten.")
string(TOLOWER "kodama-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/build" "/[.]git/" "cache_*/")

if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
    find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
    if(DPKG_SHLIBDEPS)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, tiled")
set(CPACK_PRE_BUILD_SCRIPTS
    ${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake ${PROJECT_SOURCE_DIR}/cmake/tarball_layout.cmake)
set(CPACK_KODAMA_BINDIR ${CMAKE_INSTALL_BINDIR})
set(CPACK_KODAMA_DATAROOTDIR ${CMAKE_INSTALL_DATAROOTDIR})
set(CPACK_KODAMA_RELEASE_DATE ${KODAMA_RELEASE_DATE})

include(CPack)
