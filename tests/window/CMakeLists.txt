vida_test(platform vida::platform)
target_compile_definitions(platform_tests PRIVATE VIDA_ICON="${PROJECT_SOURCE_DIR}/packaging/vida.svg")
