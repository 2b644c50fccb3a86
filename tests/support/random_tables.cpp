#include "support/random_tables.hpp"

#include <fmt/core.h>
#include <string>

#include "life/rules/tables/rule_file.hpp"
#include "support/catch.hpp"

namespace vida::test {
namespace {

int neighboursIn(const TableKind& kind) {
    if (kind.neighbourhood == "Moore") return 8;
    if (kind.neighbourhood == "hexagonal") return 6;
    return kind.neighbourhood == "vonNeumann" ? 4 : 2;
}

life::Rule ruleOfBody(std::string_view section, const std::string& body, Random& random) {
    const std::string name = fmt::format("Random{}", random.below(1'000'000));
    return must(
        life::readRuleText(fmt::format("@RULE {}\n{}\n{}", name, section, body), name + ".rule"));
}

}  // namespace

const std::vector<TableKind>& tableKinds() {
    static const std::vector<TableKind> kKinds = [] {
        std::vector<TableKind> kinds;
        const auto add = [&](std::string_view neighbourhood,
                             std::initializer_list<std::string_view> symmetries) {
            for (const std::string_view symmetry : {"none", "permute"})
                kinds.push_back({neighbourhood, symmetry});
            for (const std::string_view symmetry : symmetries)
                kinds.push_back({neighbourhood, symmetry});
        };
        add("vonNeumann", {"rotate4", "rotate4reflect", "reflect_horizontal"});
        add("Moore",
            {"rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal"});
        add("hexagonal", {"rotate2", "rotate3", "rotate6", "rotate6reflect"});
        add("oneDimensional", {"reflect"});
        return kinds;
    }();
    return kKinds;
}

life::Rule randomTable(const TableKind& kind, int states, int rows, Random& random) {
    const int neighbours = neighboursIn(kind);
    std::string text = fmt::format("n_states:{}\nneighborhood:{}\nsymmetries:{}\n", states,
                                   kind.neighbourhood, kind.symmetry);
    std::string every = "0";
    for (int state = 1; state < states; ++state) every += fmt::format(",{}", state);
    for (int i = 0; i < neighbours; ++i) text += fmt::format("var any{}={{{}}}\n", i, every);
    const auto live = [&] { return std::to_string(random.between(1, states - 1)); };
    text += fmt::format("var pair={{{},{}}}\n", live(), live());

    const auto addRow = [&](int centre, const std::vector<std::string>& around,
                            const std::string& result) {
        text += std::to_string(centre);
        for (int i = 0; i < neighbours; ++i)
            text += around[i].empty() ? fmt::format(",any{}", i) : "," + around[i];
        text += "," + result + "\n";
    };
    for (int row = 0; row < rows; ++row) {
        std::vector<std::string> around(neighbours);
        for (int named = random.between(0, 2); named > 0; --named)
            around[random.below(neighbours)] = random.chance(0.5) ? "0" : live();
        const bool bound = random.chance(0.3);
        around[random.below(neighbours)] = bound ? "pair" : live();
        addRow(row == 0 ? 0 : random.between(0, states - 1), around, bound ? "pair" : live());
    }
    for (int state = 1; state < states; ++state)
        addRow(state, std::vector<std::string>(neighbours), std::to_string((state + 1) % states));
    return ruleOfBody("@TABLE", text, random);
}

life::Rule randomTree(int neighbours, int states, int width, bool fillsEmptySpace, Random& random) {
    std::string nodes;
    // An empty block goes through the first node of each level.
    for (int level = 1; level <= neighbours + 1; ++level) {
        const int first = level == 1 ? 0 : (level - 2) * width;
        for (int node = 0; node < (level > neighbours ? 1 : width); ++node) {
            nodes += std::to_string(level);
            for (int state = 0; state < states; ++state) {
                const int choice = node + state == 0
                                       ? (level == 1 && fillsEmptySpace ? 1 : 0)
                                       : random.between(0, (level == 1 ? states : width) - 1);
                nodes += fmt::format(" {}", first + choice);
            }
            nodes += '\n';
        }
    }
    return ruleOfBody("@TREE",
                      fmt::format("num_states={}\nnum_neighbors={}\nnum_nodes={}\n{}", states,
                                  neighbours, neighbours * width + 1, nodes),
                      random);
}

}  // namespace vida::test
