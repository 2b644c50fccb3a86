vida_test(render vida::render vida::platform)
