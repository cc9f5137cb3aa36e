kodama_room(sim)
