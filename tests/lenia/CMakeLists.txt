vida_test(lenia vida::window vida::lenia_session vida::life_engines_reference)
