vida_test(cli vida::life_formats)
add_dependencies(cli_tests vida)
