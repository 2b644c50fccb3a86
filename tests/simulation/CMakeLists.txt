vida_test(simulation vida::simulation vida::window)
