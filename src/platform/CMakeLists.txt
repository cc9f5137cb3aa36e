if(NOT KODAMA_SDL)
    return()
endif()

# The oldest with SDL_GetTicks64 and SDL_RenderSetVSync, and with Mix_OpenAudioDevice.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL
    sdl2>=2.0.18 SDL2_mixer>=2.0.2 ogg vorbis vorbisfile)
# SDL2_mixer passes on the POSIX version that its own dependencies want, which clashes with ours.
list(FILTER SDL_CFLAGS_OTHER EXCLUDE REGEX "^-D_XOPEN_SOURCE")
# On Windows SDL offers to take over main, which this program keeps.
list(FILTER SDL_CFLAGS_OTHER EXCLUDE REGEX "^-Dmain=")
# SDL.h would bring in every vector instruction, which takes longer to read than our own code.
list(APPEND SDL_CFLAGS_OTHER -DSDL_DISABLE_IMMINTRIN_H)
set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_OPTIONS "${SDL_CFLAGS_OTHER}")
if(WIN32)
    list(FILTER SDL_LINK_LIBRARIES EXCLUDE REGEX "SDL2main|mingw32")
    list(REMOVE_ITEM SDL_LDFLAGS_OTHER -mwindows)
    set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_DEFINITIONS SDL_MAIN_HANDLED
        INTERFACE_LINK_LIBRARIES "${SDL_LINK_LIBRARIES}" INTERFACE_LINK_OPTIONS "${SDL_LDFLAGS_OTHER}")
endif()

kodama_library(platform kodama_view)
target_link_libraries(kodama_platform PRIVATE PkgConfig::SDL)

# Letters that the pixel font lacks come from the system's fonts, if the libraries are here.
option(KODAMA_TTF "Use SDL2_ttf, if it is installed" ON)
option(KODAMA_FONTCONFIG "Find fonts with fontconfig, if it is installed" ON)
set(unused_fonts fonts/system_fonts.c fonts/fontconfig_list.c fonts/folder_list.c fonts/no_fonts.c)
pkg_check_modules(TTF QUIET IMPORTED_TARGET SDL2_ttf>=2.20)
pkg_check_modules(FONTCONFIG QUIET IMPORTED_TARGET fontconfig)
if(KODAMA_TTF AND TTF_FOUND)
    target_link_libraries(kodama_platform PRIVATE PkgConfig::TTF)
    if(KODAMA_FONTCONFIG AND FONTCONFIG_FOUND)
        target_link_libraries(kodama_platform PRIVATE PkgConfig::FONTCONFIG)
        list(REMOVE_ITEM unused_fonts fonts/system_fonts.c fonts/fontconfig_list.c)
    else()
        list(REMOVE_ITEM unused_fonts fonts/system_fonts.c fonts/folder_list.c)
    endif()
else()
    message(STATUS "Without SDL2_ttf, letters that the pixel font lacks show as boxes")
    list(REMOVE_ITEM unused_fonts fonts/no_fonts.c)
endif()
set_source_files_properties(${unused_fonts} PROPERTIES HEADER_FILE_ONLY ON)
