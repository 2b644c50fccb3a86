vida_test(life_session vida::window vida::show)
