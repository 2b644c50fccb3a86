vida_library(cli
    PUBLIC vida::ecosystem_model vida::weasel_model vida::ui
    PRIVATE vida::life_search vida::life_engines_simd vida::ecosystem_session vida::lenia_session CLI11::CLI11
        nlohmann_json::nlohmann_json)
vida_embed(vida_cli manual "" ${PROJECT_SOURCE_DIR}/packaging/vida.1.in)
set_source_files_properties(version.cpp PROPERTIES
    COMPILE_DEFINITIONS VIDA_VERSION="${PROJECT_VERSION}")
# The only two files that see CLI11 and nlohmann-json. Neither is worth optimising.
set_source_files_properties(options.cpp json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    set_source_files_properties(options.cpp json.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_executable(vida main.cpp)
target_link_libraries(vida PRIVATE vida::cli)
set_target_properties(vida PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
vida_warnings(vida)
if(MINGW)
    enable_language(RC)
    target_sources(vida PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/vida.rc)
    target_link_options(vida PRIVATE LINKER:--stack,8388608)  # As on Linux.
elseif(WIN32)
    target_sources(vida PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/vida.manifest)
endif()
