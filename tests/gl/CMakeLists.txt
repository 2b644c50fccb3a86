vida_test(gl vida::window vida::life_engines_gpu vida::lenia_engines)
