include(GNUInstallDirs)

# Libraries that were found outside the system's folders must still be found once it is installed.
set_target_properties(vida PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS vida)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)
# They keep their places, so that the links between them hold.
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

if(NOT UNIX)
    return()
endif()
set(share ${CMAKE_INSTALL_DATAROOTDIR})

# The program writes its own manual page, so it must be able to run here.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_custom_command(OUTPUT vida.1
        COMMAND vida --manual > vida.1
        DEPENDS vida
        COMMENT "Writing the manual page")
    add_custom_target(manual ALL DEPENDS vida.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vida.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(FILES completion/vida.bash DESTINATION ${share}/bash-completion/completions RENAME vida)
install(FILES completion/vida.zsh DESTINATION ${share}/zsh/site-functions RENAME _vida)
install(FILES completion/vida.fish DESTINATION ${share}/fish/vendor_completions.d)

if(APPLE)
    return()
endif()
install(FILES vida.desktop vida-ecosystem.desktop DESTINATION ${share}/applications)
install(FILES vida.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES vida.xml DESTINATION ${share}/mime/packages)

include(debian/package.cmake)
