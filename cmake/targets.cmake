# The sources under the current folder, but for those of a subfolder with its own CMakeLists.txt.
function(vida_own_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    file(GLOB_RECURSE lists RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
    foreach(list IN LISTS lists)
        if(list MATCHES "^(.+/)CMakeLists")
            list(FILTER sources EXCLUDE REGEX "^${CMAKE_MATCH_1}")
        endif()
    endforeach()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(vida_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
            # Designated initialisers leave out the members that keep their defaults.
            -Wno-missing-field-initializers
            # Keeps the builder's folders out of the program's assertion messages.
            -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 reports these inside std::string, std::optional and std::variant on correct code.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${VIDA_WERROR})
endfunction()

# vida_library(NAME [PUBLIC libs...] [PRIVATE libs...]) makes vida::NAME of every source under the
# current folder, but for those of another layer or of another system (*_posix.cpp, *_windows.cpp).
# A vida:: library that comes later in VIDA_LAYERS is an error.
function(vida_library name)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    foreach(library IN LISTS arg_PUBLIC arg_PRIVATE)
        if(library MATCHES "^vida::" AND NOT TARGET ${library})
            message(FATAL_ERROR "${name} may not link to ${library}, which is not a lower layer")
        endif()
    endforeach()
    vida_own_sources(sources)
    list(FILTER sources EXCLUDE REGEX "^main\\.cpp$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
        # windows.h would spill its macros into the files after it.
        set(windows_sources ${sources})
        list(FILTER windows_sources INCLUDE REGEX "_windows\\.cpp$")
        foreach(source IN LISTS windows_sources)
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endforeach()
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    add_library(vida_${name} STATIC ${sources})
    add_library(vida::${name} ALIAS vida_${name})
    target_include_directories(vida_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(vida_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(WIN32)
        target_compile_definitions(vida_${name} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    endif()
    if(name IN_LIST VIDA_ALWAYS_OPTIMISED)
        target_compile_options(vida_${name} PRIVATE -O1)
    endif()
    vida_warnings(vida_${name})
endfunction()

# vida_test(NAME libs...) makes the program NAME_tests of the current folder's own sources.
function(vida_test name)
    vida_own_sources(sources)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE vida_test_support ${ARGN})
    set_target_properties(${name}_tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(NOT MSVC)
        # Catch2's macros take several times as long to compile at -O2.
        target_compile_options(${name}_tests PRIVATE -Og)
    endif()
    vida_warnings(${name}_tests)
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()
