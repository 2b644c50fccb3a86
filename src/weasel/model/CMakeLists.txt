vida_library(weasel_model PUBLIC vida::base)
