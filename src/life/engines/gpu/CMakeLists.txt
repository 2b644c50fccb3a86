vida_library(life_engines_gpu PUBLIC vida::gl vida::life)
