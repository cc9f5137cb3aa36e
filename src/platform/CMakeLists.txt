pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image SDL2_mixer)
kodama_room(platform kodama_view)
target_link_libraries(kodama_platform PRIVATE PkgConfig::SDL)
