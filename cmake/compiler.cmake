# Says now, rather than minutes into the build, if the compiler will not do. Sets
# vida_known_compiler if vida is known to be free of its warnings.
include(CheckCXXSourceCompiles)

check_cxx_source_compiles([[
    #include <algorithm>
    #include <bit>
    #include <compare>
    #include <concepts>
    #include <filesystem>
    #include <functional>
    #include <numbers>
    #include <span>
    #include <sstream>
    #include <vector>
    int main() {
        std::vector<unsigned> values{std::bit_cast<unsigned>(std::numbers::pi_v<float>)};
        std::ranges::sort(values, std::greater{});
        std::erase_if(values, std::bind_front(std::less{}, 1U));
        return std::popcount(std::span{values}[0]) + std::filesystem::exists(".");
    }]] VIDA_HAS_CXX20)
if(NOT VIDA_HAS_CXX20)
    unset(VIDA_HAS_CXX20 CACHE)
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} (${CMAKE_CXX_COMPILER_VERSION}) or its standard "
        "library lacks parts of C++20 that vida uses. Use g++ 12, clang 14 or a later one.")
endif()

set(vida_compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
if(vida_compiler MATCHES "^(GNU 1[24]|Clang 14)(\\.|$)")
    set(vida_known_compiler ON)
else()
    set(vida_known_compiler OFF)
    if(vida_compiler MATCHES "^(GNU ([0-9]|1[01])|Clang ([0-9]|1[0-3]))(\\.|$)")
        message(WARNING "vida has never been built with a compiler as old as ${vida_compiler}. "
            "If the build fails, use g++ 12, clang 14 or a later one.")
    endif()
endif()
