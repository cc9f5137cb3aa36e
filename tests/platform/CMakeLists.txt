kodama_test(audio kodama_platform PkgConfig::SDL)
kodama_test(controls kodama_platform PkgConfig::SDL)
kodama_test(game_window kodama_platform PkgConfig::SDL)
