vida_library(life_analysis
    PUBLIC vida::life
    PRIVATE vida::life_formats vida::life_engines vida::life_engines_reference vida::life_engines_simd)
