vida_test(core vida::core)
