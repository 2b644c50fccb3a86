vida_library(simulation PUBLIC vida::base vida::gl)
