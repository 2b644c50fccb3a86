// Reading, writing and checking the rows of the parameter table.
#include <algorithm>
#include <charconv>
#include <numeric>
#include <vector>

#include "base/text.hpp"
#include "ecosystem/model/parameter_table.hpp"

namespace vida::ecosystem {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (c == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

/// Each overload stores the value only if the text is a good one.
struct ValueReader {
    const Parameter& parameter;
    std::string text;

    [[nodiscard]] std::optional<double> inRange() const {
        const auto value = parseNumber(text);
        return value && *value >= parameter.low && *value <= parameter.high ? value : std::nullopt;
    }
    bool operator()(double* field) const {
        const auto value = inRange();
        if (value) *field = *value;
        return value.has_value();
    }
    bool operator()(int* field) const {
        const auto value = inRange();
        if (!value || *value != static_cast<int>(*value)) return false;
        *field = static_cast<int>(*value);
        return true;
    }
    bool operator()(std::uint64_t* field) const {
        std::uint64_t value = 0;
        const char* end = text.data() + text.size();
        const auto read = std::from_chars(text.data(), end, value);
        if (read.ec != std::errc{} || read.ptr != end) return false;
        *field = value;
        return true;
    }
    bool operator()(bool* field) const {
        const bool on = text == "true" || text == "on" || text == "yes" || text == "1";
        if (!on && text != "false" && text != "off" && text != "no" && text != "0") return false;
        *field = on;
        return true;
    }
    bool operator()(Edges* field) const {
        if (text != "wrap" && text != "wall") return false;
        *field = text == "wrap" ? Edges::Wrap : Edges::Wall;
        return true;
    }
};

Status readValue(const Parameter& parameter, Parameters& parameters, std::string_view value) {
    if (std::visit(ValueReader{parameter, lowered(trimmed(value))}, parameter.field(parameters)))
        return {};
    return fail("{} must be {}, not '{}'", parameter.key, parameter.expected(),
                printable(value, 40));
}

}  // namespace

std::string_view Parameter::section() const {
    return std::string_view{key}.substr(0, key.rfind('.'));
}

std::string_view Parameter::name() const {
    return std::string_view{key}.substr(key.rfind('.') + 1);
}

std::string Parameter::text(Parameters parameters) const {
    return std::visit(
        [](auto* value) -> std::string {
            if constexpr (std::is_same_v<decltype(value), Edges*>) {
                return *value == Edges::Wrap ? "wrap" : "wall";
            } else {
                return fmt::format("{}", *value);
            }
        },
        field(parameters));
}

std::string Parameter::expected() const {
    Parameters any;
    const Field kind = field(any);
    if (std::holds_alternative<bool*>(kind)) return tr("true or false");
    if (std::holds_alternative<Edges*>(kind)) return tr("wrap or wall");
    if (std::holds_alternative<std::uint64_t*>(kind))
        return tr("a whole number from 0 to 2^64 - 1");
    // The limits are as they are typed, with a point.
    const std::string least = fmt::format("{}", low);
    const std::string most = fmt::format("{}", high);
    return std::holds_alternative<int*>(kind) ? tr("a whole number from {} to {}", least, most)
                                              : tr("a number from {} to {}", least, most);
}

Result<const Parameter*> findParameter(std::string_view key) {
    for (const Parameter& parameter : parameterTable())
        if (parameter.key == key) return &parameter;

    const std::string typed = lowered(printable(key, 60));
    const Parameter* closest = nullptr;
    std::size_t least = 4;
    for (const Parameter& parameter : parameterTable()) {
        const bool partOfKey =
            parameter.key.ends_with("." + typed) || parameter.key.starts_with(typed + ".");
        const std::size_t distance = partOfKey ? 1 : editDistance(typed, parameter.key);
        if (distance >= least) continue;
        least = distance;
        closest = &parameter;
    }
    if (closest != nullptr)
        return fail("unknown parameter '{}'; did you mean {}?", printable(key, 60), closest->key);
    return fail("unknown parameter '{}'; 'vida ecosystem --print-config' lists them all",
                printable(key, 60));
}

Status setParameter(Parameters& parameters, std::string_view key, std::string_view value) {
    VIDA_TRY(const Parameter* parameter, findParameter(key));
    return readValue(*parameter, parameters, value);
}

Status assignParameter(Parameters& parameters, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return fail("expected KEY=VALUE, such as food.rate=2, not '{}'", printable(assignment, 60));
    std::string_view value = trimmed(assignment.substr(equals + 1));
    // A line copied from a TOML file keeps its quotes.
    if (value.size() >= 2 && value.front() == '"' && value.back() == '"')
        value = value.substr(1, value.size() - 2);
    return setParameter(parameters, trimmed(assignment.substr(0, equals)), value);
}

Status validate(const Parameters& parameters) {
    Parameters copy = parameters;
    for (const Parameter& parameter : parameterTable())
        VIDA_CHECK(readValue(parameter, copy, parameter.text(parameters)));

    if (parameters.founderStrategies == decltype(parameters.founderStrategies){})
        return fail(
            "cooperation.cooperate, cooperation.defect and cooperation.tit_for_tat are all 0; "
            "the founders need a strategy");
    if (parameters.founders > parameters.maxCells)
        return fail("world.cells ({}) must not be above world.max_cells ({})", parameters.founders,
                    parameters.maxCells);
    return {};
}

}  // namespace vida::ecosystem
