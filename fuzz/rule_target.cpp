// Rule files: tables, trees, colours, names and icons.
#include "base/random.hpp"
#include "base/text.hpp"
#include "checks.hpp"
#include "life/rules/tables/rule_file.hpp"

namespace vida::life {
namespace {

void checkTreeFollowsRows(const StateTable& table, const StateTree& tree) {
    Random random{1};
    for (std::size_t i = 0; i < std::min<std::size_t>(table.rows.size(), 16); ++i) {
        // A random block would hardly ever match, so each is made from a row.
        NineStates cells{};
        const std::span<const int> places = placesOf(table.neighbourhood);
        for (std::size_t input = 0; input < places.size(); ++input) {
            const auto states = table.statesOf(table.rows[i].inputs[input]);
            cells[places[input]] = states[random.below(states.size())];
        }
        for (int swaps = 0; swaps < 3; ++swaps) {
            const auto match = matchRow(table, cells);
            require(tree.next(cells) == (match ? match->result : cells[place::kCentre]),
                    "the tree gives what the rows give");
            std::swap(cells[random.below(9)], cells[random.below(9)]);
        }
    }
}

void checkRuleFile(std::string_view bytes) {
    const Result<Rule> rule = readRuleText(bytes, "input");
    if (!rule) {
        const std::string& message = rule.error().message;
        require(printable(message, message.size()) == message, "an error is printable");
        return;
    }
    const RuleFile& file = *rule->file();
    if (file.table) checkTreeFollowsRows(*file.table, file.tree);
    const Result<Pattern> again = readPattern(toRle({.rule = *rule}).value(), "written");
    require(again.has_value(), again ? "" : again.error().message);
    require(again->rule && again->rule->transition() == rule->transition(), "the rule comes back");
    require(again->rule->file()->colours == file.colours, "the colours come back");
}

}  // namespace
}  // namespace vida::life

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    vida::life::checkRuleFile({reinterpret_cast<const char*>(data), size});
    return 0;
}
