vida_library(show PUBLIC vida::life_session vida::life_nested PRIVATE tomlplusplus::tomlplusplus)
file(GLOB shows CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shows/*.toml)
vida_embed(vida_show shows "" ${shows})
