vida_library(lenia_formats PUBLIC vida::lenia_model PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
vida_embed(vida_lenia_formats leniaSpecies "" ${CMAKE_CURRENT_SOURCE_DIR}/species.json)
# The only file that sees nlohmann-json, which is not worth optimising.
set_source_files_properties(json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
