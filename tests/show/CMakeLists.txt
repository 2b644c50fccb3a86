vida_test(show vida::show)
