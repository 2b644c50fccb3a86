cmake_minimum_required(VERSION 3.25)
project(vida VERSION 0.1.0 DESCRIPTION "A GPU Game of Life visualizer" LANGUAGES C CXX)

option(VIDA_TESTS "Build the tests" ON)
option(VIDA_FUZZ "Build the libFuzzer targets of fuzz/ (needs clang)" OFF)
set(VIDA_ALWAYS_OPTIMISED "" CACHE STRING "Libraries to optimise even in an unoptimised build")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions guard invariants outside the hot loops, so optimised builds keep them.
string(REPLACE "-DNDEBUG" "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(cmake/compiler.cmake)
# A warning that only another compiler gives must not stop a user's build.
option(VIDA_WERROR "Treat warnings as errors" ${vida_known_compiler})

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC cannot align a Windows stack for the AVX values that it spills there (its bug 54412), and
    # a unity file has more sections than a plain object holds.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move;-Wa,-mbig-obj>")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC then collects its garbage only past 1 GiB, which few units reach: a tenth quicker.
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/targets.cmake)
include(cmake/embed.cmake)
include(cmake/dependencies.cmake)

# A folder links only to those before it.
set(VIDA_LAYERS
    base gl window simulation view
    life life/formats life/engines/reference life/engines/simd life/engines/hashlife
    life/engines/gpu life/engines life/analysis life/search life/nested life/picture life/session
    life/running life/render
    lenia/model lenia/engines lenia/formats lenia/session lenia/render
    ecosystem/model ecosystem/session ecosystem/render weasel/model weasel/session learn show
    ui/widgets ui/shell ui/life ui/ecosystem ui/weasel ui/lenia ui cli)
foreach(layer IN LISTS VIDA_LAYERS)
    add_subdirectory(src/${layer})
endforeach()
add_subdirectory(packaging)
if(VIDA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(VIDA_FUZZ)
    add_subdirectory(fuzz)
endif()
