# Run by CPack on the staged files: the ways in which Debian differs from a plain installation.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/vida)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(ENV{LC_ALL} C)
execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${doc}/changelog "vida (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source of version ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}")

# What is compiled in is no dependency, so its notices must travel with the program. Boost's
# licence asks for none with a binary.
set(compress ${doc}/changelog ${share}/man/man1/vida.1)
file(MAKE_DIRECTORY ${doc}/licences)
foreach(package IN ITEMS fonts-fork-awesome fonts-inter libasmjit-dev libcli11-dev libexpected-dev
                         libglm-dev libimgui-dev nlohmann-json3-dev python3-glad)
    if(NOT EXISTS /usr/share/doc/${package}/copyright)
        message(FATAL_ERROR "The package needs the notices in /usr/share/doc/${package}/copyright")
    endif()
    file(COPY_FILE /usr/share/doc/${package}/copyright ${doc}/licences/${package})
    list(APPEND compress ${doc}/licences/${package})
endforeach()
execute_process(COMMAND gzip -9nf ${compress} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr
                COMMAND_ERROR_IS_FATAL ANY)
