vida_library(ecosystem_session PUBLIC vida::simulation vida::ecosystem_model)
