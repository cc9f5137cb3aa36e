find_library(MATH_LIBRARY m)
kodama_room(view kodama_format kodama_os kodama_sim $<$<BOOL:${MATH_LIBRARY}>:m>)
