vida_library(life_engines
    PUBLIC vida::life_engines_gpu
    PRIVATE vida::life_engines_reference vida::life_engines_simd vida::life_engines_hashlife)
