vida_library(formats PUBLIC vida::core PRIVATE ZLIB::ZLIB PNG::PNG)
file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/*/*.rle)
vida_embed(vida_formats patterns ${PROJECT_SOURCE_DIR}/patterns ${patterns})
