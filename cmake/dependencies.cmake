# Each file of third_party/ finds one library, or else fetches it.
include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/check_version.cmake)
find_package(Threads REQUIRED)

set(vida_unity ${CMAKE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD OFF)  # Not every library is written for it.
file(GLOB dependencies CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/third_party/*.cmake)
foreach(dependency IN LISTS dependencies)
    include(${dependency})
endforeach()
set(CMAKE_UNITY_BUILD ${vida_unity})

# The other libraries' files give find_package a least version. These cannot, since their packages
# refuse a request for any series but their own.
vida_check_version(Highway "${hwy_VERSION}" OLDEST 1.0
    REMEDY "-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON fetches one that works.")
vida_check_version(Catch2 "${Catch2_VERSION}" OLDEST 2.13 NEWEST 3
    REMEDY "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON fetches one that works.")

# Of a fetched library, build only what vida links to, and install nothing.
get_directory_property(fetched SUBDIRECTORIES)
foreach(folder IN LISTS fetched)
    set_property(DIRECTORY ${folder} PROPERTY EXCLUDE_FROM_ALL ON)
endforeach()
