vida_library(analysis PUBLIC vida::core vida::engines PRIVATE vida::cpu vida::formats)
