find_library(MATH_LIBRARY m)
kodama_library(view kodama_store $<$<BOOL:${MATH_LIBRARY}>:m>)
find_package(PNG 1.6 REQUIRED)
target_link_libraries(kodama_view PRIVATE PNG::PNG)
