#pragma once

// The kinds of value in a show's script. Errors say what was expected; the caller adds where.

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "base/toml.hpp"
#include "show/scene.hpp"

namespace vida::show {

inline constexpr double kLongestScene = 86'400;

Result<std::string> textOf(const toml::node& value);
Result<double> numberOf(const toml::node& value, double low, double high);
Result<std::int64_t> integerOf(const toml::node& value, std::int64_t low, std::int64_t high);
Result<glm::dvec2> pairOf(const toml::node& value, double limit);
Result<bool> switchOf(const toml::node& value);
/// As "#ff8800".
Result<view::Colour> colourOf(const toml::node& value);
Result<Place> placeOf(const toml::node& value);

template <class Target, class Value>
Status assign(Target& target, Result<Value> value) {
    VIDA_TRY(target, std::move(value));
    return {};
}

/// The keys that scenes and moves share.
Status readShotKey(Shot& shot, std::string_view key, const toml::node& value);
Status readMarkKey(Label& label, std::string_view key, const toml::node& value);

}  // namespace vida::show
