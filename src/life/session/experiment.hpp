#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "life/engine.hpp"
#include "life/engines/engines.hpp"
#include "simulation/question.hpp"

namespace vida::life {

/// Gives words in the language then in use, which can change while an experiment runs.
using Wording = std::function<std::string()>;

/// What has been measured of a world so far.
struct Reading {
    Wording words;
    bool final = false;
    /// The one number that the experiment is after: a period, or the cells that are left.
    std::optional<std::uint64_t> figure = {};
};

/// One small world of an experiment.
struct Trial {
    Wording title;
    EnginePointer engine;
    /// The cells worth showing.
    Rect view;
    /// Sees every generation, the first included, until its reading is final.
    std::function<Reading(const Engine&)> meter;
    Reading reading;
    /// Whether the world goes on once the reading is final.
    bool runsOn = true;
};

struct ExperimentType {
    std::string_view id;
    /// translatable()
    const char* name;
    simulation::Question question;
    /// Generations a second at which it is best watched.
    double speed;
    /// Whether `setUp` looks at its drawing. An empty one stands for the experiment's own.
    bool takesDrawing;
    Result<std::vector<Trial>> (*setUp)(const Field& drawing);
    /// The right guess, from the figure of each trial.
    std::optional<std::size_t> (*judge)(std::span<const std::uint64_t> figures);
};

/// The largest drawing, in cells a side.
inline constexpr Coord kLargestDrawing = 64;

std::span<const ExperimentType> experimentTypes();

/// Which of the question's guesses the trials bear out, once each has its figure.
std::optional<std::size_t> measuredAnswer(const ExperimentType& type,
                                          std::span<const Trial> trials);

/// Takes one generation in each trial, and measures it.
Status stepTrials(std::span<Trial> trials);

}  // namespace vida::life
