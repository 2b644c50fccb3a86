vida_library(life_engines_reference PUBLIC vida::life)
