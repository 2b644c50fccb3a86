vida_library(weasel PUBLIC vida::core)
