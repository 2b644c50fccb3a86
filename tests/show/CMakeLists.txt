vida_test(show vida::show)
target_compile_definitions(show_tests PRIVATE VIDA_SHOW_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
