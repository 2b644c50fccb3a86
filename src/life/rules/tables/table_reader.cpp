// The text of a @TABLE section to a StateTable.
#include <algorithm>
#include <bitset>
#include <map>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/sections.hpp"
#include "life/rules/tables/table_limits.hpp"

namespace vida::life {
namespace {

struct NeighbourhoodName {
    std::string_view name;
    TableNeighbourhood neighbourhood;
    std::string_view symmetries;
};

constexpr NeighbourhoodName kTableNeighbourhoods[] = {
    {"vonNeumann", TableNeighbourhood::VonNeumann,
     "none, rotate4, rotate4reflect, reflect_horizontal, permute"},
    {"Moore", TableNeighbourhood::Moore,
     "none, rotate4, rotate8, rotate4reflect, rotate8reflect, reflect_horizontal, permute"},
    {"hexagonal", TableNeighbourhood::Hexagonal,
     "none, rotate2, rotate3, rotate6, rotate6reflect, permute"},
    {"oneDimensional", TableNeighbourhood::OneDimensional, "none, reflect, permute"}};

TableSymmetry symmetryCalled(std::string_view name) {
    constexpr std::string_view kRotate = "rotate";
    // With two neighbours, swapping them is half a turn of the ring.
    if (name == "reflect") return {std::string{name}, 2};
    return {.name = std::string{name},
            .rotations = name.starts_with(kRotate) ? name[kRotate.size()] - '0' : 1,
            .reflects = name.find("reflect") != name.npos,
            .permutes = name == "permute"};
}

class TableReader {
public:
    explicit TableReader(const RuleSection& section) : in_{section} {}

    Result<StateTable> read() {
        while (const auto whole = in_.nextLine()) {
            const std::size_t hash = std::min(whole->find('#'), whole->size());
            const std::string_view line = trimmed(whole->substr(0, hash));
            if (line.empty()) continue;
            if (const std::size_t colon = line.find(':'); colon != line.npos) {
                VIDA_CHECK(readSetting(line.substr(0, colon), line.substr(colon + 1)));
                continue;
            }
            VIDA_CHECK(checkSettings(line));
            if (line.size() > 3 && lowered(line.substr(0, 3)) == "var" && isSpace(line[3]))
                VIDA_CHECK(readVariable(line.substr(4)));
            else
                VIDA_CHECK(
                    readRow(line, trimmed(whole->substr(std::min(hash + 1, whole->size())))));
        }
        VIDA_CHECK(checkSettings(in_.end()));
        return std::move(table_);
    }

private:
    Status readSetting(std::string_view key, std::string_view rest) {
        const std::string setting = lowered(trimmed(key));
        const std::string_view value = trimmed(rest).empty() ? rest : trimmed(rest);
        if (setting != "n_states" && setting != "neighborhood" && setting != "symmetries")
            return in_.failAt(key,
                              "'{}' is no setting of a table, which has n_states, neighborhood and "
                              "symmetries; a comment starts with #",
                              printable(key, 40));
        if (!table_.rows.empty() || !table_.variables.empty())
            return in_.failAt(key, "{} must come before the first variable or row", setting);
        if (setting == "neighborhood") return readNeighbourhood(value);
        if (setting == "symmetries") {
            symmetry_ = value;
            return {};
        }
        VIDA_TRY(table_.states, in_.number(value, "n_states", 2, kMaxStates));
        hasStates_ = true;
        return {};
    }

    Status readNeighbourhood(std::string_view value) {
        for (const NeighbourhoodName& each : kTableNeighbourhoods) {
            if (lowered(each.name) != lowered(value)) continue;
            neighbourhood_ = &each;
            table_.neighbourhood = each.neighbourhood;
            return {};
        }
        return in_.failAt(
            value,
            "the neighborhood must be vonNeumann, Moore, hexagonal or oneDimensional, not '{}'",
            printable(value, 40));
    }

    Status checkSettings(std::string_view place) {
        if (!table_.rows.empty() || !table_.variables.empty()) return {};
        const char* missing = !hasStates_                 ? "n_states:4"
                              : neighbourhood_ == nullptr ? "neighborhood:Moore"
                              : !symmetry_                ? "symmetries:none"
                                                          : nullptr;
        if (missing != nullptr)
            return in_.failAt(place, "the table needs a line such as '{}' before this point",
                              missing);
        const std::string name = lowered(*symmetry_);
        if (std::ranges::count(wordsOf(neighbourhood_->symmetries, ","), name) == 0)
            return in_.failAt(*symmetry_, "a {} table has no symmetry '{}'; use one of {}",
                              neighbourhood_->name, printable(*symmetry_, 40),
                              neighbourhood_->symmetries);
        table_.symmetry = symmetryCalled(name);
        return {};
    }

    Status readVariable(std::string_view definition) {
        const std::vector<std::string_view> words = wordsOf(definition, "=,{}");
        if (words.size() < 2)
            return in_.failAt(definition,
                              "a variable needs a name and states, as in var a={{0,1}}");
        if (table_.variables.size() == kMaxTableVariables)
            return in_.failAt(definition, "a table may have at most {} variables",
                              kMaxTableVariables);
        TableVariable variable{.name = std::string{words[0]}, .line = in_.lineNumber()};
        std::bitset<kMaxStates> listed;
        for (const std::string_view word : std::span{words}.subspan(1)) {
            VIDA_TRY(const TableEntry item, readEntry(word));
            if (std::ssize(variable.states) == table_.states) continue;
            for (const std::uint8_t state : table_.statesOf(item)) {
                if (!listed[state]) variable.states.push_back(state);
                listed[state] = true;
            }
        }
        variables_[words[0]] = static_cast<int>(table_.variables.size());
        table_.variables.push_back(std::move(variable));
        return {};
    }

    Result<TableEntry> readEntry(std::string_view word) const {
        if (const auto found = variables_.find(word); found != variables_.end())
            return TableEntry{.variable = found->second};
        if (!std::ranges::all_of(word, isDigit))
            return in_.failAt(word, "'{}' is neither a state nor a variable defined above",
                              printable(word, 40));
        VIDA_TRY(const int state, in_.number(word, translatable("a state"), 0, table_.states - 1));
        return TableEntry{static_cast<std::uint8_t>(state)};
    }

    Status readRow(std::string_view line, std::string_view comment) {
        if (table_.rows.size() == kMaxExpandedRows)
            return in_.failAt(line, "a table may have at most {} rows", kMaxExpandedRows);
        const std::size_t count = placesOf(table_.neighbourhood).size() + 1;
        std::vector<std::string_view> words = wordsOf(line, ",");
        // The compact form has a digit for each entry.
        if (table_.states <= 10 && line.find(',') == line.npos && words[0].size() > 1 &&
            isDigit(line[0]) && !variables_.contains(words[0])) {
            const std::string_view digits = words[0];
            words.clear();
            for (std::size_t i = 0; i < std::min(digits.size(), count); ++i)
                words.push_back(digits.substr(i, 1));
        }
        if (words.size() < count)
            return in_.failAt(line.substr(line.size()),
                              "this row has {} of the {} entries that a {} table needs: the cell, "
                              "its {} neighbours and the result",
                              words.size(), count, neighbourhood_->name, count - 2);

        TableRow row{.line = in_.lineNumber(), .comment = std::string{comment}};
        row.inputs.resize(count - 1);
        for (std::size_t i = 0; i + 1 < count; ++i) {
            VIDA_TRY(row.inputs[i], readEntry(words[i]));
        }
        const std::string_view last = words[count - 1];
        VIDA_TRY(row.result, readEntry(last));
        if (table_.statesOf(row.result).size() > 1 &&
            std::ranges::count(row.inputs, row.result) == 0)
            return in_.failAt(last,
                              "the result '{}' stands for several states, so it must also be one "
                              "of the row's inputs",
                              printable(last, 40));
        table_.rows.push_back(std::move(row));
        return {};
    }

    RuleSection in_;
    StateTable table_;
    bool hasStates_ = false;
    const NeighbourhoodName* neighbourhood_ = nullptr;
    std::optional<std::string_view> symmetry_;
    /// The latest definition of each name.
    std::map<std::string_view, int> variables_;
};

}  // namespace

Result<StateTable> readTableSection(RuleSection section) {
    return TableReader{section}.read();
}

}  // namespace vida::life
