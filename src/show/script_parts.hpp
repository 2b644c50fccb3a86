#pragma once

#include <optional>

#include "base/toml.hpp"
#include "life/pattern.hpp"

namespace vida::show {

/// A scene's `pattern`: one name, or a list of parts such as
/// `{ name = "eater", at = [28, 14], turn = "flip-x" }`. An apgcode is read under `rule`.
Result<life::Pattern> patternOf(const toml::node& value, const std::optional<life::Rule>& rule);

}  // namespace vida::show
