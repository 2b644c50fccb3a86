vida_test(model vida::model vida::platform)
