vida_library(learn PUBLIC vida::simulation PRIVATE vida::ecosystem_model vida::weasel_model)
