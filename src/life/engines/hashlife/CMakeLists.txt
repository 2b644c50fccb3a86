vida_library(life_engines_hashlife PUBLIC vida::life)
