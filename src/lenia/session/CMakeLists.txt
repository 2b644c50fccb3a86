vida_library(lenia_session
    PUBLIC vida::simulation vida::lenia_formats vida::lenia_engines PRIVATE vida::gl)
