#pragma once

#include "reading.hpp"
#include "support/process.hpp"

namespace vida::test {

/// What bgolly, from Debian's golly package, makes of a file. The answer comes as macrocell, the
/// one format in which it writes position and generation; from QuickLife, as RLE without them.
/// `rule` is for an answer whose rule vida would not find by its name.
inline life::Pattern runInGolly(const std::string& path, const std::string& algorithm,
                                Coord generations = 0,
                                const std::filesystem::path& ruleFolder = ".",
                                const std::optional<life::Rule>& rule = {}) {
    const ScratchFolder folder;
    const std::string out = folder.file(algorithm == "QuickLife" ? "out.rle" : "out.mc");
    const Finished golly =
        run({"bgolly", "-a", algorithm, "-s", ruleFolder.string() + "/", "-m",
             std::to_string(generations), "-i", std::to_string(std::max<Coord>(generations, 1)),
             "-q", "-q", "-o", out, path});
    REQUIRE(golly.status == 0);
    return must(life::loadPattern(out, {.rule = rule}));
}

}  // namespace vida::test
