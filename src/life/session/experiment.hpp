#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "life/engine.hpp"
#include "life/engines/engines.hpp"

namespace vida::life {

/// What has been measured of a world so far.
struct Reading {
    std::string words;
    bool final = false;
};

/// One small world of an experiment.
struct Trial {
    std::string title;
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
    std::string_view name;
    std::string_view question;
    std::string_view explanation;
    /// Generations a second at which it is best watched.
    double speed;
    /// Whether `setUp` looks at its drawing. An empty one stands for the experiment's own.
    bool takesDrawing;
    Result<std::vector<Trial>> (*setUp)(const Field& drawing);
};

/// The largest drawing, in cells a side.
inline constexpr Coord kLargestDrawing = 64;

std::span<const ExperimentType> experimentTypes();

/// Takes one generation in each trial, and measures it.
Status stepTrials(std::span<Trial> trials);

}  // namespace vida::life
