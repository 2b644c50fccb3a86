#pragma once

#include <functional>
#include <memory>

#include "life/engine.hpp"
#include "life/engines/gpu/moves.hpp"

namespace vida::life::gpu {

/// A history that stays on the device. Each generation is a layer of bits in a ring, drawn straight
/// from the cells, and ages are counted in further layers. The passes are in shaders/history/.
std::unique_ptr<History> makeTextureHistory(Engine& engine, gl::Device& device,
                                            std::function<Result<DeviceCells>()> findCells);

/// Every shader of those passes.
std::vector<gl::ProgramSource> historySources(const Layout& layout, HistoryKind kind);

}  // namespace vida::life::gpu
