vida_test(cpu vida::cpu)
