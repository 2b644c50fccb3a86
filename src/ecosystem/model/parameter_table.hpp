#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/result.hpp"
#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// One row of the table behind TOML files, `--set`, validation and the window's panel.
struct Parameter {
    using Field = std::variant<bool*, int*, double*, std::uint64_t*, Edges*>;

    /// Such as "genes.vision.upkeep".
    std::string key;
    std::function<Field(Parameters&)> field;
    /// The range of an int or a double, inclusive.
    double low = 0;
    double high = 0;
    /// English, for `tr`. A configuration file has the help as it is.
    const char* title = "";
    const char* help = "";
    /// It shapes a new world and does nothing to a running one.
    bool atStartOnly = false;

    /// The key before its last dot, and after it.
    [[nodiscard]] std::string_view section() const;
    [[nodiscard]] std::string_view name() const;
    /// The value as `setParameter` reads it.
    [[nodiscard]] std::string text(Parameters parameters) const;
    /// Such as "a whole number from 1 to 8".
    [[nodiscard]] std::string expected() const;
};

/// Rows of one section are adjacent.
std::span<const Parameter> parameterTable();

/// The error suggests the key that was probably meant.
Result<const Parameter*> findParameter(std::string_view key);

/// Checks the one value; call `validate` once all are set. A failure changes nothing.
Status setParameter(Parameters& parameters, std::string_view key, std::string_view value);
/// The same for "KEY=VALUE".
Status assignParameter(Parameters& parameters, std::string_view assignment);

/// Checks every range, and the values that limit each other.
Status validate(const Parameters& parameters);

}  // namespace vida::ecosystem
