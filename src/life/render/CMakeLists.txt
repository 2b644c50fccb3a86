vida_library(life_render PUBLIC vida::life_picture vida::life_nested)
