vida_test(lenia vida::window vida::lenia_session vida::lenia_render vida::life_engines_reference)
