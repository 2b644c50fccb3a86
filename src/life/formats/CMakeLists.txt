vida_library(life_formats PUBLIC vida::life PRIVATE ZLIB::ZLIB vida_stb vida_libzip)
file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/*/*.rle)
vida_embed(vida_life_formats patterns ${PROJECT_SOURCE_DIR}/patterns ${patterns})
