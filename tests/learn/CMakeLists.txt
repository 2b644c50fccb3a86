vida_test(learn vida::learn)
