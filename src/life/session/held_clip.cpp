#include "life/session/held_clip.hpp"

#include <utility>

#include "life/engines/engines.hpp"

namespace vida::life {

HeldClip::HeldClip(Clip clip)
    : first_{std::make_shared<const Clip>(std::move(clip))}, clip_{first_} {}

Result<HeldClip> HeldClip::inPhase(Coord phase, const Engine& world) const {
    HeldClip held = *this;
    if (phase < phase_ || rule_ != world.rule()) {
        held.clip_ = first_;
        held.drift_ = {};
        held.phase_ = 0;
    }
    if (phase <= held.phase_) return held;

    VIDA_TRY(const EngineChoice choice, makeEngine("simd", {}, world.rule(), {.threads = 1}));
    Engine& alone = *choice.engine;
    alone.setGeneration(world.generation() + static_cast<std::uint64_t>(held.phase_));
    VIDA_CHECK(alone.load(held.clip_->cells.moved(held.drift_)));
    VIDA_CHECK(alone.advance(static_cast<std::uint64_t>(phase - held.phase_)));
    VIDA_TRY(const Rect box, alone.bounds());
    if (box.empty()) return fail("Run by itself, it would die out.");
    VIDA_TRY(Clip clip, clipOf(alone.snapshot()));
    held.clip_ = std::make_shared<const Clip>(std::move(clip));
    held.drift_ = box.corner();
    held.phase_ = phase;
    held.rule_ = world.rule();
    return held;
}

Result<HeldClip> HeldClip::turnedBy(Turn turn, const Engine& world) const {
    if (phase_ == 0 || rule_ != world.rule() || !world.rule().isotropic())
        return HeldClip{turned(*clip_, turn)};
    return HeldClip{turned(*first_, turn)}.inPhase(phase_, world);
}

}  // namespace vida::life
