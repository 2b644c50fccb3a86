vida_library(life_nested
    PUBLIC vida::view vida::life
    PRIVATE vida::life_formats vida::life_engines_hashlife)
