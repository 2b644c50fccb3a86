vida_library(life PUBLIC vida::base)
