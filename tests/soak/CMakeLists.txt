if(TARGET test_faults AND TARGET app_harness)
    kodama_test(soak test_faults app_harness test_scenario test_sdl_events)
    target_sources(test_soak PRIVATE objectives.c random_user.c user_files.c searches.c tally.c)
    target_link_options(test_soak PRIVATE
        LINKER:--wrap=solver_solve,--wrap=solver_solve_from,--wrap=cave_generate,--wrap=job_start)
endif()
