kodama_library(csv kodama_os)
