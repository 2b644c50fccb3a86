vida_library(ecosystem_render PUBLIC vida::view vida::ecosystem_session)
