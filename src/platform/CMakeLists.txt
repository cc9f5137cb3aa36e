pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image SDL2_mixer)
# SDL2_mixer passes on the POSIX version that its own dependencies want, which clashes with ours.
list(FILTER SDL_CFLAGS_OTHER EXCLUDE REGEX "^-D_XOPEN_SOURCE")
set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_OPTIONS "${SDL_CFLAGS_OTHER}")

kodama_room(platform kodama_view)
target_link_libraries(kodama_platform PRIVATE PkgConfig::SDL)
