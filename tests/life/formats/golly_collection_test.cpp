// Every pattern that Golly ships, opened and stepped by vida and by bgolly.
#include <set>

#include "base/files.hpp"
#include "golly.hpp"
#include "life/cells/recentre.hpp"
#include "life/engines/hashlife/hashlife.hpp"
#include "life/engines/simd/simd.hpp"
#include "life/formats/bundle.hpp"
#include "life/formats/limits.hpp"
#include "life/rules/rule_text.hpp"
#include "support/skip.hpp"

namespace vida::test {
namespace {

using life::QuadTree;

/// Compares trees without expanding them: some of these patterns have billions of cells.
class TreeComparison {
public:
    TreeComparison(const life::Content& a, const life::Content& b)
        : trees_{centred(a), centred(b)} {}

    bool same() {
        const auto& [a, b] = trees_;
        if (a.population() != b.population()) return false;
        if (a.nodes.empty() || b.nodes.empty()) return true;
        // Where the smaller root matches the middle of the larger, the population leaves no more.
        const int level = std::min(a.nodes.back().level, b.nodes.back().level) - 1;
        if (level < QuadTree::kLeafLevel) return must(toCells(a)) == must(toCells(b));
        for (int quarter = 0; quarter < 4; ++quarter)
            if (!sameNodes(byCentre(a, quarter, level), byCentre(b, quarter, level))) return false;
        return true;
    }

private:
    static QuadTree centred(const life::Content& content) {
        const auto* tree = std::get_if<QuadTree>(&content);
        if (tree == nullptr) return QuadTree::fromCells(std::get<life::Cells>(content), kCentre);
        return tree->centre == kCentre ? *tree : recentred(*tree, kCentre);
    }

    static QuadTree::NodeId byCentre(const QuadTree& tree, int quarter, int level) {
        QuadTree::NodeId id = tree.nodes.back().children[quarter];
        while (id != 0 && tree.nodes[id - 1].level > level)
            id = tree.nodes[id - 1].children[3 - quarter];
        return id;
    }

    bool sameNodes(QuadTree::NodeId a, QuadTree::NodeId b) {
        if (a == 0 || b == 0) return a == b;
        if (!compared_.emplace(a, b).second) return true;
        const auto& ours = trees_[0].nodes[a - 1].children;
        const auto& theirs = trees_[1].nodes[b - 1].children;
        if (trees_[0].nodes[a - 1].level == QuadTree::kLeafLevel)
            return trees_[0].leaves[ours[0]] == trees_[1].leaves[theirs[0]];
        return std::ranges::equal(ours, theirs, [this](auto x, auto y) { return sameNodes(x, y); });
    }

    /// A macrocell file's own, so that Golly's answer need not be moved.
    static constexpr Point kCentre{0, 1};

    std::array<QuadTree, 2> trees_;
    std::set<std::pair<QuadTree::NodeId, QuadTree::NodeId>> compared_;
};

std::string algorithmFor(const life::Rule& rule, const std::string& path) {
    const std::set<std::string> vonNeumann{"JvN29", "Nobili32", "Hutton32"};
    if (vonNeumann.contains(toString(rule))) return "JvN";
    // vida knows Banks-III as a rule string, and Golly only as a table.
    if (!rule.decays() || path.find("Banks") != path.npos) return "RuleLoader";
    if (rule.family() == life::Family::LargerThanLife) return "Larger than Life";
    if (rule.states() > 2) return "Generations";
    return rule.background() == life::Background::Strobing ? "QuickLife" : "HashLife";
}

void checkRunsAsInGolly(const std::string& ourPath, const std::string& gollysPath,
                        const std::filesystem::path& ruleFolder) {
    constexpr Coord kGenerations = 8;
    constexpr std::size_t kMemory = std::size_t{1} << 30;
    const life::Pattern pattern = must(life::loadPattern(ourPath));
    const life::Rule rule = pattern.rule.value_or(life::Rule{});
    const auto engine = must(pattern.topology == life::Topology{} && rule.range() == 1
                                 ? life::hashlife::makeHashLifeEngine({}, rule, kMemory)
                                 : life::simd::makeSimdEngine(pattern.topology, rule, 1, kMemory));
    engine->setGeneration(pattern.generation);
    must(engine->load(pattern.content));
    must(engine->advance(kGenerations));

    const std::string algorithm = algorithmFor(rule, ourPath);
    const Coord last = static_cast<Coord>(pattern.generation.atMost(kCoordLimit)) + kGenerations;
    const life::Pattern gollys =
        runInGolly(gollysPath, algorithm, last, ruleFolder, rule, kGenerations);
    if (answersWithPosition(algorithm))
        CHECK(TreeComparison{engine->snapshot(), gollys.content}.same());
    else
        CHECK(atOrigin(must(toCells(engine->snapshot()))) == atOrigin(cellsOf(gollys)));
}

/// bgolly reads no zip, so it gets the files unpacked.
void checkBundle(const std::string& path, const std::filesystem::path& gollysRules) {
    const std::string bytes = must(readFile(path, life::kMaxFileBytes));
    const Result<life::Bundle> bundle = life::readBundle(bytes, "");
    if (!bundle) {
        CHECK_THAT(bundle.error().message, contains("runs no scripts"));
        return;
    }
    const ScratchFolder folder;
    for (const auto& [name, text] : bundle->rules.bundled) folder.write(name, text);
    // Golly takes a position only from the first line, and one of these files gives it later.
    std::string text = bundle->patternBytes;
    if (const std::size_t at = text.find("\n#CXRLE"); at != text.npos)
        text.insert(0, text.substr(at + 1, text.find('\n', at + 1) - at));
    checkRunsAsInGolly(path, folder.write("pattern", text),
                       bundle->rules.bundled.empty() ? gollysRules : folder.path());
}

}  // namespace

TEST_CASE("every pattern of Golly's collection runs as in Golly", "[golly][collection]") {
    const auto golly = life::gollyFolder();
    if (!golly) SKIP("Golly is not installed");
    int patterns = 0;
    for (const auto& item : std::filesystem::recursive_directory_iterator{*golly / "Patterns"}) {
        const std::string path = item.path().string();
        if (!item.is_regular_file() || path.ends_with(".lua") || path.ends_with(".py")) continue;
        ++patterns;
        CAPTURE(path);
        if (path.ends_with(".zip"))
            checkBundle(path, *golly / "Rules");
        else
            checkRunsAsInGolly(path, path, *golly / "Rules");
    }
    CHECK(patterns > 300);
}

}  // namespace vida::test
