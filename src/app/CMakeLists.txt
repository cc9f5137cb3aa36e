kodama_room(app kodama_platform kodama_solver)
