vida_library(system)
if(MINGW)
    # See utf8_paths_windows.cpp.
    target_link_options(vida_system INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
