set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The vida authors <maintainer@vida.invalid>"
    CACHE STRING "Who answers for the Debian package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "GPU Game of Life visualizer")
set(CPACK_PACKAGE_DESCRIPTION
"vida runs Conway's Game of Life and its relatives on large bounded fields or
the infinite plane, with rules that can be edited while they run. It opens the
pattern files of Golly and LifeWiki, tells when a field has settled, and
records video. It also has an evolving ecosystem and Dawkins' weasel.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see that GLFW opens libGL at run time, nor the programs that vida starts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, golly, zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion")
include(CPack)
