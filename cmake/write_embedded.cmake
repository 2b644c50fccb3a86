# Run by vida_embed at build time.
set(entries "")
list(LENGTH FILES count)
foreach(path IN LISTS FILES)
    if(BASE)
        file(RELATIVE_PATH name ${BASE} ${path})
    else()
        get_filename_component(name ${path} NAME)
    endif()
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>

#include \"base/embedded_file.hpp\"

namespace vida::embedded {
std::span<const EmbeddedFile> ${FUNCTION}() {
    static constexpr std::array<EmbeddedFile, ${count}> kFiles{{
${entries}    }};
    return kFiles;
}
}
")
