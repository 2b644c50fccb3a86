vida_test(ecosystem vida::window vida::ecosystem_render)
target_compile_definitions(ecosystem_tests PRIVATE
    VIDA_ECOSYSTEM_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/model/samples")
