vida_library(life_running PUBLIC vida::life_session vida::life_nested)
