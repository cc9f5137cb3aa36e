kodama_library(review kodama_solver kodama_view) # the view, for its camera
