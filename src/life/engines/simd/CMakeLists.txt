vida_library(life_engines_simd PUBLIC vida::life PRIVATE hwy::hwy)
# Highway has this file include itself, once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
