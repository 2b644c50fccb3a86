# Run by `cmake -P`: asks about one VERSION of a library that vida knows from 1.86 to 1.92.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../cmake/check_version.cmake)
vida_check_version(Library ${VERSION} OLDEST 1.86 NEWEST 1.92)
message("accepted")
