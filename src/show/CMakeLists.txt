vida_library(show
    PUBLIC vida::life_session vida::life_nested vida::ecosystem_session
    PRIVATE vida::weasel_model vida::lenia_session tomlplusplus::tomlplusplus)
file(GLOB shows CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shows/*.toml)
vida_embed(vida_show shows "" ${shows})
