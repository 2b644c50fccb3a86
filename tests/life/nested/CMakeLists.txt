vida_test(life_nested vida::life_nested vida::life_engines_reference vida::life_engines_hashlife)
