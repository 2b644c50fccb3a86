#pragma once

#include <deque>

#include "lenia/model/world.hpp"

namespace vida::lenia {

/// Whole worlds from before each edit. The oldest are dropped when they take too much memory.
class UndoHistory {
public:
    /// Null if there is none.
    [[nodiscard]] const World* earlier() const { return past_.empty() ? nullptr : &past_.back(); }
    [[nodiscard]] const World* later() const { return future_.empty() ? nullptr : &future_.back(); }

    void noteEdit(World before);
    /// The world has been replaced with `earlier`, or with `later`.
    void noteUndo(World replaced);
    void noteRedo(World replaced);

private:
    std::deque<World> past_;
    std::deque<World> future_;
};

}  // namespace vida::lenia
