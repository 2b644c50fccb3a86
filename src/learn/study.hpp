#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"
#include "simulation/question.hpp"

namespace vida::learn {

/// Tells the kinds of individual apart, in the pictures and the charts alike.
enum class Hue : std::uint8_t { Plain, First, Second };

struct Curve {
    /// translatable()
    const char* name;
    Hue hue;
    /// From 0 to 1, for each step so far.
    std::vector<double> shares;
};

struct Letter {
    std::string character;
    bool matches = false;
};

struct Dot {
    Point square;
    Hue hue = Hue::Plain;
};

/// One of the two worlds that a lesson compares. It is pictured either by a text or by a field.
struct Side {
    /// translatable()
    const char* title;
    std::vector<Curve> curves;
    /// What has been measured, in a sentence of the language then in use.
    std::function<std::string()> reading;

    std::vector<Letter> text;
    Size field;
    std::vector<Dot> cells;
    std::vector<Point> food;
};

/// Two worlds that differ in one thing, run in step.
class Study {
public:
    virtual ~Study() = default;

    virtual void step() = 0;
    [[nodiscard]] virtual std::uint64_t steps() const = 0;
    /// How far the charts reach.
    [[nodiscard]] virtual std::uint64_t expectedSteps() const = 0;
    [[nodiscard]] virtual bool finished() const = 0;
    [[nodiscard]] virtual std::vector<Side> sides() const = 0;
    /// Which of the question's guesses the worlds bear out, once it has finished.
    [[nodiscard]] virtual std::size_t answer() const = 0;
};

struct SelectionLesson {
    std::string_view id;
    /// translatable()
    const char* name;
    simulation::Question question;
    /// "generation" or "turn", and how many a second are best to watch.
    std::string_view stepName;
    double speed;
    Result<std::unique_ptr<Study>> (*start)(std::uint64_t seed);
};

std::span<const SelectionLesson> selectionLessons();

// The `start` of each.
Result<std::unique_ptr<Study>> startWeaselStudy(std::uint64_t seed);
Result<std::unique_ptr<Study>> startSenseStudy(std::uint64_t seed);
Result<std::unique_ptr<Study>> startRecessiveStudy(std::uint64_t seed);
Result<std::unique_ptr<Study>> startCheatsStudy(std::uint64_t seed);

}  // namespace vida::learn
