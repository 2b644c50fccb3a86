vida_library(render PUBLIC vida::gl vida::model PRIVATE vida::gpu PNG::PNG)
