vida_library(lenia_render PUBLIC vida::view vida::lenia_model)
