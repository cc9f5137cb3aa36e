# The suites in which the machine fails need a linker that can wrap a function. Apple's cannot.
include(CheckLinkerFlag)
check_linker_flag(C LINKER:--wrap=kodama_nothing LINKER_WRAPS)
if(NOT LINKER_WRAPS OR NOT UNIX)
    message(STATUS "The suites that fail each read and write are left out on this system")
    return()
endif()

add_library(test_faults STATIC faults.c wrappers.c)
target_include_directories(test_faults PUBLIC ..)
# libunwind's unwind.h, where it hides the compiler's, declares _Unwind_Backtrace only with this.
target_compile_definitions(test_faults PRIVATE _GNU_SOURCE)
target_link_libraries(test_faults PUBLIC kodama_import kodama_store test_system PRIVATE PkgConfig::UV)
foreach(function malloc calloc realloc strdup strndup free uv_fs_open uv_fs_scandir
                 uv_fs_read uv_fs_write uv_fs_fsync uv_fs_close uv_fs_rename uv_fs_mkdir)
    target_link_options(test_faults INTERFACE LINKER:--wrap=${function},--undefined=__wrap_${function})
endforeach()

kodama_test(failing_formats test_faults test_reading)
if(TARGET app_harness)
    kodama_test(failing_game test_faults app_harness PkgConfig::SDL)
    kodama_test(failing_editor test_faults kodama_editor)
    target_include_directories(test_failing_editor PRIVATE ${PROJECT_SOURCE_DIR}/src)
endif()
