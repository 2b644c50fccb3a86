vida_test(gpu vida::gpu vida::cpu vida::platform)
