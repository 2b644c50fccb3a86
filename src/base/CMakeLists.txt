vida_library(core PUBLIC vida::system fmt::fmt tl::expected Threads::Threads
    PRIVATE Boost::multiprecision vida_icu)
set_source_files_properties(count.cpp unicode.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
