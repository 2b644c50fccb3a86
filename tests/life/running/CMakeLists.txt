vida_test(life_running vida::life_running vida::window)
