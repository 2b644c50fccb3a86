vida_library(life_search
    PUBLIC vida::life_analysis vida::simulation
    PRIVATE vida::life_formats vida::life_engines_simd hwy::hwy vida_mbedtls
        nlohmann_json::nlohmann_json)
# Highway has the first include itself, once for each instruction set. The second sees
# nlohmann-json, which is not worth optimising.
set_source_files_properties(tile_kernels.cpp results_json.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    set_source_files_properties(results_json.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
