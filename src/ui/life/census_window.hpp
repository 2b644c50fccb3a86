#pragma once

#include "life/session/census_taker.hpp"
#include "ui/life/context.hpp"
#include "ui/life/object_list.hpp"

namespace vida::ui {

/// The objects of the field or of a selection. A click flies to one.
class CensusWindow {
public:
    enum class Event { Nothing, Flew, AskedAgain };

    explicit CensusWindow(LifeContext& life) : life_{life} {}

    /// Of the selection, or else of the field.
    void open();
    void close();
    [[nodiscard]] bool shown() const { return shown_; }
    [[nodiscard]] double idleSeconds() const { return taker_.busy() ? 0.05 : HUGE_VAL; }

    Event draw(const Frame& frame);

private:
    Event drawCensus(const life::Census& census);
    void drawProgress() const;
    void flyTo(std::size_t entry);

    LifeContext& life_;
    life::CensusTaker taker_;
    ObjectList list_{life_, "census", life::CensusOrder::Commonest};
    life::Rule rule_;
    Rect visited_;
    std::uint64_t revision_ = 0;
    /// The window closes once another pattern has taken the place of the one that it counted.
    std::uint64_t worldNumber_ = 0;
    bool shown_ = false;
    /// Counts requests for cells, and closings, so that an answer can tell whether it is still
    /// wanted.
    std::uint64_t request_ = 0;
    bool awaitingCells_ = false;
};

}  // namespace vida::ui
