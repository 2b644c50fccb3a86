#pragma once

#include "lenia/engines/engine.hpp"

namespace vida::lenia {

enum class Fate { Lives, Dies, Explodes };

/// Cells alone on a small torus, to see what becomes of them. Trials may run on different threads.
class Trial {
public:
    /// A side on which a creature of this size does not feel itself round the torus.
    static Coord sideFor(const Rule& rule, Size creature);
    static Result<Trial> start(const Rule& rule, const Field& cells, Coord side);

    /// Once the cells have died or exploded, it does nothing.
    void advance(std::uint64_t steps);

    /// They have exploded once they have spread so far as to feel themselves round the torus.
    [[nodiscard]] Fate fate() const { return fate_; }
    [[nodiscard]] const World& world() const { return engine_->world(); }

private:
    EnginePointer engine_;
    Fate fate_ = Fate::Lives;
};

}  // namespace vida::lenia
