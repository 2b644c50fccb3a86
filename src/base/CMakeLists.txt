vida_library(base
    PUBLIC fmt::fmt tl::expected Threads::Threads
    PRIVATE Boost::multiprecision vida_icu vida_stb PNG::PNG)
vida_embed(vida_base fonts "" ${VIDA_FONT_FILES})
set_source_files_properties(count.cpp unicode.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MINGW)
    # See system/utf8_paths_windows.cpp.
    target_link_options(vida_base INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
vida_embed(vida_base catalogues "" ${catalogues})
