#include "gl/shader_source.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cassert>
#include <cstdio>
#include <set>

#include "base/text.hpp"

namespace vida::gl {
namespace {

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

/// Mesa ignores the file number of a #line directive, so the line number carries the file too: its
/// place among the embedded, from 1, times this.
constexpr std::ptrdiff_t kLinesPerFile = 1000;

void expandInto(std::string& out, std::string_view name, std::string_view prelude,
                std::set<std::string_view>& included) {
    constexpr std::string_view kInclude = "#include \"";
    const auto files = embedded::shaders();
    const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
    assert(file != files.end());
    if (!included.insert(file->name).second) return;

    const auto lineZero = (file - files.begin() + 1) * kLinesPerFile;
    if (!out.empty()) out += fmt::format("#line {}\n", lineZero + 1);
    std::string_view rest = file->bytes;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest);
        if (line.starts_with(kInclude)) {
            expandInto(out, line.substr(kInclude.size(), line.rfind('"') - kInclude.size()), "",
                       included);
        } else {
            out.append(line) += '\n';
            if (!line.starts_with("#version")) continue;
            out.append(prelude) += '\n';
        }
        out += fmt::format("#line {}\n", lineZero + number + 1);
    }
}

}  // namespace

std::string expandShader(std::string_view file, std::string_view prelude) {
    std::string text;
    std::set<std::string_view> included;
    expandInto(text, file, prelude, included);
    return text;
}

std::string withFileNames(std::string_view log) {
    std::string line{trimmed(takeLine(log))};
    // Mesa writes "0:3012(5):", NVIDIA "0(3012) :", and others "ERROR: 0:3012:".
    const std::size_t place = std::min(line.find("0:"), line.find("0("));
    if (place == std::string::npos) return line;
    const std::size_t end = std::min(line.find_first_not_of("0123456789", place + 2), line.size());
    const auto number = parseInteger(line.substr(place + 2, end - place - 2)).value_or(0);
    const auto file = number / kLinesPerFile - 1;
    if (file < 0 || file >= std::ssize(embedded::shaders())) return line;
    return line.replace(place, end - place,
                        fmt::format("{}{}{}", embedded::shaders()[file].name, line[place + 1],
                                    number % kLinesPerFile));
}

}  // namespace vida::gl
