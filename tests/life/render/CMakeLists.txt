vida_test(life_render vida::window vida::life_engines_simd vida::life_session vida::life_render)
