find_package(Threads REQUIRED)
kodama_room(os Threads::Threads)
target_compile_definitions(kodama_os PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE
    KODAMA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
