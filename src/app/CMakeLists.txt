kodama_room(app kodama_platform)
