vida_library(engines PUBLIC vida::core PRIVATE vida::cpu vida::gpu)
