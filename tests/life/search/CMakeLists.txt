vida_test(life_search vida::life_search vida::life_formats vida::life_engines_simd)
target_compile_definitions(life_search_tests PRIVATE
    VIDA_SEARCH_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
