vida_test(engines vida::engines vida::cpu vida::gl)
