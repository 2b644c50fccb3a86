vida_test(life vida::life)
