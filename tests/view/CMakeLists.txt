vida_test(view vida::view)
