vida_library(gpu PUBLIC vida::gl)
