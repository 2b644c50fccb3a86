vida_test(window vida::window)
target_compile_definitions(window_tests PRIVATE VIDA_ICON="${PROJECT_SOURCE_DIR}/packaging/vida.svg")
