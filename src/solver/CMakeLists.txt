kodama_room(solver kodama_sim kodama_os)
