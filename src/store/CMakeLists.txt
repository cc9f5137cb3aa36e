kodama_library(store kodama_stage)
