find_library(MATH_LIBRARY m)
kodama_library(view kodama_store $<$<BOOL:${MATH_LIBRARY}>:m>)
