vida_library(life_engines_simd PUBLIC vida::life PRIVATE asmjit::asmjit hwy::hwy)
# Highway has these files include themselves, once for each instruction set.
set_source_files_properties(kernels.cpp many_state_kernels.cpp woven/weave_kernels.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
