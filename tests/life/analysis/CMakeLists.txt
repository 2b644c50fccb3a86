vida_test(analysis vida::analysis vida::cpu vida::formats)
