vida_library(lenia_model PUBLIC vida::base glm::glm)
