# Each file of third_party/ finds one library, or else fetches it.
include(FetchContent)
find_package(Threads REQUIRED)

set(vida_unity ${CMAKE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD OFF)  # Not every library is written for it.
file(GLOB dependencies CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/third_party/*.cmake)
foreach(dependency IN LISTS dependencies)
    include(${dependency})
endforeach()
set(CMAKE_UNITY_BUILD ${vida_unity})

# Of a fetched library, build only what vida links to, and install nothing.
get_directory_property(fetched SUBDIRECTORIES)
foreach(folder IN LISTS fetched)
    set_property(DIRECTORY ${folder} PROPERTY EXCLUDE_FROM_ALL ON)
endforeach()
