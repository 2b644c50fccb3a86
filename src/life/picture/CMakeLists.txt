vida_library(life_picture PUBLIC vida::view vida::life)
