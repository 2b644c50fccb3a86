#pragma once

#include <memory>
#include <vector>

#include "ecosystem/model/world.hpp"
#include "ecosystem/session/picture.hpp"

namespace vida::ecosystem {

/// Whether a turn of it takes longer than a frame.
bool isLarge(const World& world);

/// Makes the pictures of one world, with what the world itself forgets: the cells that are still
/// seen dying or dividing, and the food of a turn ago. A large world goes without those.
class PictureMaker {
public:
    /// Call after every turn.
    void noteTurn(const World& world);
    std::shared_ptr<const Picture> make(const World& world);

private:
    std::vector<Remains> remains_;
    std::shared_ptr<const Picture> last_;
};

}  // namespace vida::ecosystem
