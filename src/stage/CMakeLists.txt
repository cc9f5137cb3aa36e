kodama_library(stage kodama_csv kodama_sim)
