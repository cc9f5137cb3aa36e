kodama_library(sim kodama_os) # for the allocator alone
