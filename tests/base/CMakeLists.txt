vida_test(base vida::life_session)
