vida_library(cpu PUBLIC vida::core PRIVATE hwy::hwy)
# Highway has this file include itself, once for each instruction set.
set_source_files_properties(simd/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
