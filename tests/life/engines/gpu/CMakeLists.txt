vida_test(life_engines_gpu
    vida::window vida::life_engines_reference vida::life_engines_simd vida::life_engines)
