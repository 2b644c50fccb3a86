vida_library(life_session
    PUBLIC vida::simulation vida::view vida::life_formats vida::life_engines vida::life_analysis
           vida::life_picture
    PRIVATE tomlplusplus::tomlplusplus)
