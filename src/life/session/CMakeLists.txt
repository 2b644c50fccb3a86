vida_library(model PUBLIC vida::core vida::formats vida::engines vida::analysis vida::ecosystem vida::weasel glm::glm
    PRIVATE vida::gpu tomlplusplus::tomlplusplus)
file(GLOB shows CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shows/*.toml)
vida_embed(vida_model shows "" ${shows})
