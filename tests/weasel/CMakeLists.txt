vida_test(weasel vida::weasel_session)
