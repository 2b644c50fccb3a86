vida_library(system)
