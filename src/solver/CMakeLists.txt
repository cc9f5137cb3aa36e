kodama_library(solver kodama_sim kodama_os)
