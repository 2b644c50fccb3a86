#include "lenia/engines/reference.hpp"

#include <memory>
#include <span>
#include <utility>

namespace vida::lenia {
namespace {

class ReferenceEngine final : public Engine {
public:
    [[nodiscard]] std::string_view name() const override { return "reference"; }

private:
    Status take(const World& /*world*/, const World& /*held*/) override { return {}; }

    Status step(World& held, std::uint64_t steps) override {
        const std::vector<Stencil> stencils = stencilsOf(held.rule);
        const std::size_t each = stencils.size();
        const Rect area = held.field.area();
        for (; steps > 0; --steps, ++held.step) {
            const std::vector<double> averages = referenceAverages(held, stencils);
            Field next{area.size(), held.rule.channels};
            for (int channel = 0; channel < held.rule.channels; ++channel) {
                std::vector<float> cells = held.field.read(channel, area);
                for (std::size_t at = 0; at < cells.size(); ++at)
                    cells[at] = static_cast<float>(
                        nextValue(held.rule, channel, cells[at], {&averages[at * each], each}));
                next.write(channel, area, cells);
            }
            held.field = std::move(next);
        }
        return {};
    }
};

}  // namespace

std::vector<double> referenceAverages(const World& world, const std::vector<Stencil>& stencils) {
    const Size size = world.field.size();
    const Coord each = std::ssize(stencils);
    std::vector<double> averages(size.width * size.height * each);
    // The line that a step from another leads to, or -1 beyond a wall.
    const auto reached = [&](Coord line, Coord count) -> Coord {
        if (line >= 0 && line < count) return line;
        return world.edges == Edges::Wrap ? floorMod(line, count) : -1;
    };
    // A stencil is symmetric, so each cell can hand its value out to those round it.
    for (Coord index = 0; index < each; ++index) {
        const Stencil& stencil = stencils[index];
        const std::vector<float> cells = world.field.read(stencil.source, world.field.area());
        for (Coord at = 0; at < std::ssize(cells); ++at) {
            if (cells[at] == 0) continue;
            const Point from{at % size.width, at / size.width};
            for (int dy = -stencil.reach; dy <= stencil.reach; ++dy) {
                const Coord y = reached(from.y + dy, size.height);
                for (int dx = -stencil.reach; y >= 0 && dx <= stencil.reach; ++dx)
                    if (const Coord x = reached(from.x + dx, size.width); x >= 0)
                        averages[(y * size.width + x) * each + index] +=
                            stencil.at(dx, dy) * cells[at];
            }
        }
    }
    return averages;
}

EnginePointer makeReferenceEngine() {
    return std::make_unique<ReferenceEngine>();
}

}  // namespace vida::lenia
