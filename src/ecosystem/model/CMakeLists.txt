vida_library(ecosystem_model PUBLIC vida::base PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB)
file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.toml)
vida_embed(vida_ecosystem_model ecosystemScenarios "" ${scenarios})
