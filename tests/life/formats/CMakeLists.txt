vida_test(life_formats vida::life_formats vida::life_engines_reference ZLIB::ZLIB PNG::PNG
    vida_libzip vida_stb vida::life_engines_hashlife vida::life_engines_simd)
