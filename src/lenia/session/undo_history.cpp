#include "lenia/session/undo_history.hpp"

#include <utility>

namespace vida::lenia {

void UndoHistory::noteEdit(World before) {
    constexpr std::size_t kMostWorlds = 200;
    constexpr std::size_t kMostTiles = (std::size_t{256} << 20) / sizeof(Tile);
    future_.clear();
    past_.push_back(std::move(before));
    std::size_t tiles = 0;
    for (const World& world : past_) tiles += world.field.tileCount();
    for (; past_.size() > kMostWorlds || (past_.size() > 1 && tiles > kMostTiles);
         past_.pop_front())
        tiles -= past_.front().field.tileCount();
}

void UndoHistory::noteUndo(World replaced) {
    future_.push_back(std::move(replaced));
    past_.pop_back();
}

void UndoHistory::noteRedo(World replaced) {
    past_.push_back(std::move(replaced));
    future_.pop_back();
}

}  // namespace vida::lenia
