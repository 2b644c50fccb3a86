#pragma once

#include "reading.hpp"
#include "support/process.hpp"

namespace vida::test {

inline bool answersWithPosition(const std::string& algorithm) {
    return algorithm != "QuickLife" && algorithm != "Larger than Life";
}

/// What bgolly, from Debian's golly package, makes of a file. The answer comes as macrocell, the
/// one format in which it writes position and generation; if it has no tree, as RLE without.
/// `rule` is for an answer whose rule vida would not find by its name. `step` is for a file that
/// starts past generation 0.
inline life::Pattern runInGolly(const std::string& path, const std::string& algorithm,
                                Coord generations = 0,
                                const std::filesystem::path& ruleFolder = ".",
                                const std::optional<life::Rule>& rule = {}, Coord step = 0) {
    const ScratchFolder folder;
    const std::string out = folder.file(answersWithPosition(algorithm) ? "out.mc" : "out.rle");
    const Finished golly = run({"bgolly", "-a", algorithm, "-s", ruleFolder.string() + "/", "-m",
                                std::to_string(generations), "-i",
                                std::to_string(step > 0 ? step : std::max<Coord>(generations, 1)),
                                "-q", "-q", "-o", out, path});
    REQUIRE(golly.status == 0);
    return must(life::loadPattern(out, {.rule = rule}));
}

}  // namespace vida::test
