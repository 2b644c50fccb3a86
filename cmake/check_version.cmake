# vida_check_version(NAME VERSION OLDEST x [NEWEST y] [REMEDY text])
# Stops if VERSION is older than x, and warns if it is of a later series than y: 1.92.8 is of the
# series 1.92. An empty VERSION, as of a library that was fetched, passes.
function(vida_check_version name version)
    cmake_parse_arguments(arg "" "OLDEST;NEWEST;REMEDY" "" ${ARGN})
    if(version STREQUAL "")
        return()
    elseif(version VERSION_LESS arg_OLDEST)
        message(FATAL_ERROR
            "vida needs ${name} ${arg_OLDEST} or later, and this is ${version}. ${arg_REMEDY}")
    elseif(arg_NEWEST AND version VERSION_GREATER "${arg_NEWEST}.9999")
        message(WARNING "${name} ${version} is newer than ${arg_NEWEST}, the last that vida is "
            "known to build with. ${arg_REMEDY}")
    endif()
endfunction()
