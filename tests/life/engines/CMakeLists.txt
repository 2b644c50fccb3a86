vida_test(life_engines vida::life_engines_reference vida::life_engines_hashlife vida::life_engines)
