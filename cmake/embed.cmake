# vida_embed(TARGET FUNCTION BASE FILES...) compiles FILES into TARGET, as
#     std::span<const vida::EmbeddedFile> vida::embedded::FUNCTION();
# Each file is named by its path from the folder BASE, or by its bare name if BASE is "".
function(vida_embed target function base)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DBASE=${base}
                "-DFILES=${ARGN}" -P ${script}
        DEPENDS ${ARGN} ${script}
        COMMENT "Embedding ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(NOT MSVC)
        set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    endif()
endfunction()
