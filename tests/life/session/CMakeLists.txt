vida_test(life_session vida::window vida::life_running vida::show)
