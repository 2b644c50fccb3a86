vida_test(ui vida::base)
add_dependencies(ui_tests vida)
target_compile_definitions(ui_tests PRIVATE VIDA_UI_SOURCES="${PROJECT_SOURCE_DIR}/src/ui")
