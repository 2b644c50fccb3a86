vida_library(ecosystem PUBLIC vida::core PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB)
file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.toml)
vida_embed(vida_ecosystem ecosystemScenarios "" ${scenarios})
