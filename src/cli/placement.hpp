#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "life/engines/engines.hpp"
#include "life/pattern.hpp"
#include "life/session/clip.hpp"
#include "simulation/notices.hpp"

namespace vida::cli {

/// One `--place SOURCE@X,Y[,TURN][,+GENERATIONS]`.
struct Placement {
    std::string source;
    /// Of the box round its cells, once they have been turned and run.
    Point corner;
    std::vector<life::Turn> turns;
    Count generations;
};

Result<Placement> parsePlacement(std::string_view text);

struct Piece {
    Placement placement;
    life::Pattern pattern;
    bool fromFile = false;
};

/// A source is a file if there is one of that name, and otherwise a pattern of the library.
Result<std::vector<Piece>> loadPieces(std::span<const Placement> placements,
                                      const std::optional<life::Rule>& rule,
                                      simulation::Notices& notices);
/// Where pieces are the only source: the infinite plane, under the first rule other than Life that
/// any of them names.
life::Pattern emptyPatternFor(std::span<const Piece> pieces);
/// Adds the piece's live cells. It runs under the engine's rule, and wraps round a torus.
Status place(const Piece& piece, life::Engine& engine, const life::EngineResources& resources,
             simulation::Notices& notices);

}  // namespace vida::cli
