// Lets the sanitizers see past the graphics driver, which is not built for them. A sanitized build
// links this into the program and the tests.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the names are fixed.

/// Unloading the driver would make all that its globals point to look leaked.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

/// When the driver's thread-local block lies 16 bytes into a page, the runtime takes what precedes
/// it for a header of glibc 2.19, and the leak check crashes (google/sanitizers, report 1322).
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}

/// Mesa's threads meet through atomics and futexes that ThreadSanitizer cannot see.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:swrast_dri.so\n"
           "called_from_lib:libLLVM\n"
           // libgcc unlocks by a tail call, which is then taken for LLVM's and ignored.
           "mutex:libgcc_s\n";
}

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
