vida_test(life_render vida::window vida::life_engines_simd vida::life_render)
