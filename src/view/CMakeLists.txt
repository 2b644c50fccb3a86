vida_library(view PUBLIC vida::gl PRIVATE PNG::PNG)
