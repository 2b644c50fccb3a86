#pragma once

#include "life/session/census_taker.hpp"
#include "life/session/clip.hpp"
#include "ui/life/context.hpp"

namespace vida::ui {

/// The objects of the field or of a selection, the commonest first. A click flies to one.
class CensusWindow {
public:
    enum class Event { Nothing, Flew, AskedAgain };

    explicit CensusWindow(LifeContext& life) : life_{life} {}

    /// As CensusTaker::start.
    void open(const Rect& selection, std::uint64_t period);
    void close();
    [[nodiscard]] bool shown() const { return shown_; }
    [[nodiscard]] double idleSeconds() const { return taker_.busy() ? 0.05 : HUGE_VAL; }

    Event draw(const Frame& frame);

private:
    Event drawCensus(const life::Census& census);
    bool drawEntry(const life::CensusEntry& entry, std::size_t index);
    void flyTo(std::size_t entry);
    void markVisited() const;

    LifeContext& life_;
    life::CensusTaker taker_;
    std::map<std::size_t, life::Sketch> thumbnails_;
    Rect visited_;
    std::uint64_t revision_ = 0;
    /// The window closes once another pattern has taken the place of the one that it counted.
    std::uint64_t worldNumber_ = 0;
    bool shown_ = false;
};

}  // namespace vida::ui
