#include "show/script_values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "life/rules/rule_text.hpp"
#include "view/tilt.hpp"

namespace vida::show {
namespace {

Status readView(Shot& shot, const toml::node& value) {
    if (!value.is_string()) return assign(shot.view, numberOf(value, 1, 1e12));
    const std::string& word = value.as_string()->get();
    if (word != "fit" && word != "field")
        return fail(R"(expected a height in cells, "fit" or "field")");
    shot.view = word == "fit" ? Framing::Pattern : Framing::Field;
    return {};
}

Status readCentre(Shot& shot, const toml::node& value) {
    if (!value.is_string()) {
        VIDA_TRY(const glm::dvec2 cell, pairOf(value, 1e12));
        shot.centre = Point{std::llround(cell.x), std::llround(cell.y)};
        return {};
    }
    const std::string& word = value.as_string()->get();
    if (word != "action" && word != "glider")
        return fail(R"(expected [x, y], "action" or "glider")");
    shot.centre = word == "action" ? Subject::Action : Subject::Glider;
    return {};
}

Status readCaptionKey(Shot& shot, std::string_view key, const toml::node& value) {
    Caption& caption = shot.caption ? *shot.caption : shot.caption.emplace();
    if (key == "caption") return assign(caption.title, textOf(value));
    if (key == "note") return assign(caption.note, textOf(value));
    if (key == "caption_place") return assign(caption.place, placeOf(value));
    if (key != "caption_duration") return fail("there is no such key here");
    if (!value.is_string()) return assign(caption.seconds, numberOf(value, 0.01, kLongestScene));
    if (value.as_string()->get() != "scene") return fail(R"(expected seconds or "scene")");
    caption.seconds = HUGE_VAL;
    return {};
}

}  // namespace

Result<std::string> textOf(const toml::node& value) {
    if (!value.is_string()) return fail("expected text in quotes");
    return value.as_string()->get();
}

Result<double> numberOf(const toml::node& value, double low, double high) {
    const double number = value.is_integer() ? static_cast<double>(value.as_integer()->get())
                                             : value.value_or(std::nan(""));
    // The limits are as they are typed, with a point.
    if (!(number >= low && number <= high))
        return fail("expected a number from {} to {}", fmt::format("{:g}", low),
                    fmt::format("{:g}", high));
    return number;
}

Result<std::int64_t> integerOf(const toml::node& value, std::int64_t low, std::int64_t high) {
    const auto* integer = value.as_integer();
    if (integer == nullptr || integer->get() < low || integer->get() > high)
        return fail("expected a whole number from {} to {}", low, high);
    return integer->get();
}

Result<glm::dvec2> pairOf(const toml::node& value, double limit) {
    const toml::array* pair = value.as_array();
    if (pair == nullptr || pair->size() != 2) return fail("expected two numbers, like [20, -15]");
    VIDA_TRY(const double x, numberOf((*pair)[0], -limit, limit));
    VIDA_TRY(const double y, numberOf((*pair)[1], -limit, limit));
    return glm::dvec2{x, y};
}

Result<bool> switchOf(const toml::node& value) {
    if (!value.is_boolean()) return fail("expected true or false");
    return value.as_boolean()->get();
}

Result<view::Colour> colourOf(const toml::node& value) {
    const std::string_view text = value.value_or(std::string_view{});
    const char* const end = text.data() + text.size();
    view::Colour colour = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, colour, 16).ptr != end)
        return fail(R"(expected a colour in quotes, like "#ff8800")");
    return colour;
}

Result<Place> placeOf(const toml::node& value) {
    // In the order of Place.
    constexpr std::array<std::string_view, 7> kNames{
        "bottom-left", "bottom", "bottom-right", "middle", "top-left", "top", "top-right"};
    const auto* name = std::ranges::find(kNames, value.value_or(std::string_view{}));
    if (name == kNames.end())
        return fail("expected one of {}",
                    R"("top-left", "top", "top-right", "middle", "bottom-left", "bottom", )"
                    R"("bottom-right")");
    return static_cast<Place>(name - kNames.begin());
}

Status readShotKey(Shot& shot, std::string_view key, const toml::node& value) {
    if (key == "duration") return assign(shot.seconds, numberOf(value, 0.01, kLongestScene));
    if (key == "view") return readView(shot, value);
    if (key == "center") return readCentre(shot, value);
    if (key == "drift") return assign(shot.drift, pairOf(value, life::kMaxRange));
    if (key == "speed") return assign(shot.speed, numberOf(value, 0, 1e12));
    if (key == "tilt") return assign(shot.tilt, numberOf(value, 0, view::Tilt::kSteepestAngle));
    if (key == "orbit") return assign(shot.orbit, numberOf(value, -36'000, 36'000));
    if (key == "dive") return assign(shot.dive, numberOf(value, 0, 1000));
    if (key == "rule") return assign(shot.rule, textOf(value).and_then(life::parseRule));
    if (key == "color") return assign(shot.colouring, textOf(value).and_then(view::parseColouring));
    if (key == "wait") return assign(shot.waits, switchOf(value));
    return readCaptionKey(shot, key, value);
}

Status readMarkKey(Label& label, std::string_view key, const toml::node& value) {
    if (key == "label") return assign(label.text, textOf(value));
    if (key == "at" && value.value_or(std::string_view{}) == "center") return {};
    if (key == "at" && value.is_string()) return fail(R"(expected [x, y] or "center")");
    if (key == "at") return assign(label.at, pairOf(value, 1e12));
    if (key == "drift") return assign(label.drift, pairOf(value, life::kMaxRange));
    if (key == "radius") return assign(label.radius, numberOf(value, 0, 1e12));
    if (key == "delay") return assign(label.delay, numberOf(value, 0, kLongestScene));
    if (key == "duration") return assign(label.seconds, numberOf(value, 0.01, kLongestScene));
    if (key == "color") return assign(label.colour, colourOf(value));
    return fail("there is no such key here; a mark's words go in 'label'");
}

}  // namespace vida::show
