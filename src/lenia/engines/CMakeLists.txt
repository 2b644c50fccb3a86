vida_library(lenia_engines PUBLIC vida::lenia_model PRIVATE vida::gl hwy::hwy)
# Highway has this file include itself, once for each instruction set.
set_source_files_properties(simd_loops.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
