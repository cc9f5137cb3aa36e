kodama_room(caves kodama_solver kodama_format)
