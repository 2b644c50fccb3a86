vida_test(life_analysis
    vida::life_formats vida::life_engines_reference vida::life_engines_simd
    vida::life_engines_hashlife vida::life_analysis)
