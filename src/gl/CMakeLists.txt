vida_library(gl PUBLIC vida::base glad glm::glm)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
vida_embed(vida_gl shaders ${PROJECT_SOURCE_DIR}/shaders ${shaders})
