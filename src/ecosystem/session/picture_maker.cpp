#include "ecosystem/session/picture_maker.hpp"

namespace vida::ecosystem {

bool isLarge(const World& world) {
    constexpr std::size_t kManyCells = 50'000;
    constexpr std::size_t kManySquares = 1 << 22;
    return world.cells().size() >= kManyCells || world.state().grid().area() >= kManySquares;
}

void PictureMaker::noteTurn(const World& world) {
    std::erase_if(remains_, [&](const Remains& remains) {
        return remains.turn + Remains::kTurnsShown <= world.turn();
    });
    if (isLarge(world)) return;
    for (const Departure& departure : world.departures())
        remains_.push_back({Body{departure.cell}, departure.death, world.turn()});
}

std::shared_ptr<const Picture> PictureMaker::make(const World& world) {
    auto picture = std::make_shared<Picture>(world.state());
    picture->remains = remains_;
    if (last_ && last_->turn + 1 == picture->turn && last_->area() == picture->area())
        picture->foodBefore = last_->food;
    last_ = isLarge(world) ? nullptr : picture;
    return picture;
}

}  // namespace vida::ecosystem
