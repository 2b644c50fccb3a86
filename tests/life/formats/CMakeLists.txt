vida_test(formats vida::formats vida::cpu ZLIB::ZLIB PNG::PNG)
