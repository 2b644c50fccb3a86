# One libFuzzer program for each reader, and fuzz_any for readPattern as a whole: gzip, encodings and
# telling formats apart. docs/formats.md says how to run them.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "VIDA_FUZZ needs clang, for libFuzzer")
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
foreach(library IN ITEMS vida_base vida_life vida_life_formats)
    target_compile_options(${library} PUBLIC -fsanitize=fuzzer-no-link ${sanitizers})
    target_compile_definitions(${library} PUBLIC FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
    target_link_options(${library} PUBLIC ${sanitizers})
endforeach()

add_library(vida_fuzz_checks STATIC checks.cpp)
target_link_libraries(vida_fuzz_checks PUBLIC vida::life_formats)
vida_warnings(vida_fuzz_checks)

add_custom_target(fuzzers)
foreach(reader IN ITEMS Any Rle Plaintext Dblife Life Macrocell Mcell Apgcode Png)
    string(TOLOWER fuzz_${reader} target)
    add_executable(${target} target.cpp)
    target_compile_definitions(${target} PRIVATE VIDA_FUZZ_READER=read${reader})
    target_link_libraries(${target} PRIVATE vida_fuzz_checks)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    vida_warnings(${target})
    add_dependencies(fuzzers ${target})
endforeach()
