vida_test(packaging vida::life_formats)
add_dependencies(packaging_tests manual)
target_compile_definitions(packaging_tests PRIVATE
    VIDA_CMAKE="${CMAKE_COMMAND}" VIDA_BUILD="${PROJECT_BINARY_DIR}")
