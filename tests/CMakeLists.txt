file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(vida_test_support STATIC ${support})
target_include_directories(vida_test_support PUBLIC .)
target_link_libraries(vida_test_support PUBLIC Catch2::Catch2 vida::life)
target_link_libraries(vida_test_support PRIVATE nlohmann_json::nlohmann_json)
vida_warnings(vida_test_support)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/program.cpp PROPERTIES
    COMPILE_DEFINITIONS "VIDA_PROGRAM=\"$<TARGET_FILE:vida>\";VIDA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
if(NOT MSVC)
    set_source_files_properties(support/main.cpp support/program.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_library(vida_sanitizer_support OBJECT sanitizers/drivers.cpp)
    target_sources(vida PRIVATE $<TARGET_OBJECTS:vida_sanitizer_support>)
    target_sources(vida_test_support INTERFACE $<TARGET_OBJECTS:vida_sanitizer_support>)
endif()

function(vida_test_version version expected)
    add_test(NAME configure_with_${version}
        COMMAND ${CMAKE_COMMAND} -DVERSION=${version} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_version.cmake)
    set_tests_properties(configure_with_${version} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()
vida_test_version(1.85 "CMake Error.*needs Library 1.86 or later")
vida_test_version(1.86 "^accepted")
vida_test_version(1.92.9 "^accepted")
vida_test_version(1.93.0 "CMake Warning.*newer than 1.92.*accepted")

add_test(NAME translated COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations check)
add_test(NAME marked COMMAND ${PROJECT_SOURCE_DIR}/scripts/unmarked-text)

# A folder with a CMakeLists.txt is a test program.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
foreach(list IN LISTS lists)
    if(list MATCHES "^(.+)/CMakeLists")
        add_subdirectory(${CMAKE_MATCH_1})
    endif()
endforeach()
