#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/count.hpp"

namespace vida::cli {

/// A JSON value for output. Unlike a JSON library's, its integers may be of any size, and an
/// object's members keep their order.
class Json {
public:
    /// null.
    Json() = default;
    Json(bool value) : text_{value ? "true" : "false"} {}
    template <std::integral Integer>
    Json(Integer value) : text_{std::to_string(value)} {}
    Json(const Count& value) : text_{value.toString()} {}
    /// null if it is not finite.
    Json(double value);
    /// Bytes that are not UTF-8 are replaced.
    Json(std::string_view value);
    Json(const std::string& value) : Json{std::string_view{value}} {}
    Json(const char* value) : Json{std::string_view{value}} {}

    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
    static Json array();
    template <class Range>
    static Json arrayOf(const Range& values) {
        Json result = array();
        for (const auto& value : values) result.add(value);
        return result;
    }

    /// To an object.
    Json& add(std::string_view name, const Json& value);
    /// To an array.
    Json& add(const Json& value);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    Json& append(const std::string& item);

    std::string text_ = "null";
};

}  // namespace vida::cli
