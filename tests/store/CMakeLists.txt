foreach(suite replay campaign save caves)
    kodama_test(${suite}_file test_reading)
endforeach()
kodama_test(shared_run test_reading)

# Apple's linker has no --wrap.
if(NOT APPLE)
    kodama_test(save_faults test_reading PkgConfig::UV)
    target_compile_definitions(test_save_faults PRIVATE _XOPEN_SOURCE=700)
    target_link_options(test_save_faults PRIVATE
        LINKER:--wrap=uv_fs_write,--wrap=uv_fs_fsync,--wrap=uv_fs_rename)
endif()
kodama_test(fingerprint kodama_store)
foreach(suite pack pack_zip pack_library)
    kodama_test(${suite} kodama_store test_raw_zip)
endforeach()
kodama_test(manifest_save kodama_packing test_system)
