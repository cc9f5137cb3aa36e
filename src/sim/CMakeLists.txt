kodama_library(sim)
