vida_library(weasel_session PUBLIC vida::simulation vida::weasel_model)
