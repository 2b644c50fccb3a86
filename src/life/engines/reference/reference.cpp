#include "life/engines/reference/reference.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "life/engines/reference/counted_cells.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/tables/rule_file.hpp"

namespace vida::life::reference {
namespace {

constexpr Coord kMaxReferenceCells = Coord{1} << 30;

class ReferenceEngine final : public Engine {
public:
    ReferenceEngine(const Topology& topology, const Rule& rule)
        : Engine{topology, rule}, area_{topology.area()}, cells_(area_.width * area_.height) {}

    [[nodiscard]] std::string_view name() const override { return "reference"; }

    [[nodiscard]] Field read(const Rect& region) const override {
        Field field{region.size(), rule().planes()};
        const Rect inside = region.intersection(area_);
        for (Coord y = inside.y; y < inside.bottom(); ++y) {
            const State* row = &cells_[index(Point{inside.x, y} - area_.corner())];
            for (int plane = 0; plane < field.planes(); ++plane) {
                Word* words = field.row(y - region.y, plane);
                for (Coord i = 0, x = inside.x - region.x; i < inside.width; ++i, ++x)
                    words[x >> 6] |= Word{row[i] >> plane & 1U} << (x & 63);
            }
        }
        return field;
    }

    void clearCells() override { std::ranges::fill(cells_, 0); }

    [[nodiscard]] Count population() const override {
        return cells_.size() - std::ranges::count(cells_, 0);
    }

private:
    [[nodiscard]] Coord index(Point cell) const { return cell.y * area_.width + cell.x; }

    Status store(const Field& cells, Point corner) override {
        for (Coord y = 0; y < cells.height(); ++y)
            for (Coord x = 0; x < cells.width(); ++x)
                cells_[index(corner - area_.corner() + Point{x, y})] = cells.get({x, y});
        return {};
    }

    Status changeRule(const Rule& next) override {
        std::ranges::replace_if(
            cells_, [&](State state) { return state >= next.states(); }, 0);
        matched_.clear();
        return {};
    }

    Result<Count> step(const Count& /*generations*/, const Stop& /*stop*/) override {
        visitCases(
            rule().transition(),
            [this](const BlockTable& table) {
                stepCells([&](Coord x, Coord y) { return table.lives[block(x, y)]; });
            },
            [this](const RangeCounts& counts) { stepCounts(counts); },
            [this](const MarkedTable& table) {
                stepStates([&](const NineStates& cells) { return nextState(table, cells); });
            },
            [this](const StateTree& tree) {
                // A table is run by its rows, which checks the tree that was compiled from them.
                const std::optional<StateTable>& table = rule().file()->table;
                stepStates([&](const NineStates& cells) {
                    return table ? nextByRows(*table, cells) : tree.next(cells);
                });
            });
        return Count{1};
    }

    State nextByRows(const StateTable& table, const NineStates& cells) {
        constexpr std::size_t kMostRemembered = 1 << 20;
        NineStates seen{};
        for (const int at : placesOf(table.neighbourhood)) seen[at] = cells[at];
        if (matched_.size() == kMostRemembered) matched_.clear();
        const auto [known, isNew] = matched_.try_emplace(seen, seen[place::kCentre]);
        if (const auto match = isNew ? matchRow(table, seen) : std::nullopt)
            known->second = match->result;
        return known->second;
    }

    /// Steps a rule of range 1 that tells all its neighbours' states apart.
    template <class Next>
    void stepStates(Next next) {
        const std::vector<State> before = cells_;
        const auto stateAt = [&](Point cell) {
            const bool inside = Rect::at({}, area_.size()).contains(cell);
            const auto source = inside ? cell : topology().resolve(cell);
            return source ? before[index(*source)] : State{0};
        };
        const State fromNothing = next(NineStates{});
        for (Coord y = 0; y < area_.height; ++y) {
            for (Coord x = 0; x < area_.width; ++x) {
                NineStates cells{};
                for (int at = 0; at < 9; ++at)
                    cells[at] = stateAt({x + at % 3 - 1, y + at / 3 - 1});
                cells_[index({x, y})] = cells == NineStates{} ? fromNothing : next(cells);
            }
        }
    }

    void stepCounts(const RangeCounts& counts) {
        const std::vector<CountedRun> runs = runsThatCount(counts);
        const bool triangles =
            counts.shape == Neighbourhood::Triangular || counts.tiling == Tiling::Triangles;
        const int background = aliveIn(rule().background(), generation().isOdd()) ? 1 : 0;
        stepCells(
            [&](Coord x, Coord y) {
                const Coord down = triangles && (x + y) % 2 != 0 ? -1 : 1;
                int sum = 0;
                for (const CountedRun& run : runs) {
                    int inRun = 0;
                    for (Coord i = 0; i < run.length; ++i)
                        inRun += alive(x + run.first.x + i, y + down * run.first.y);
                    sum += run.weight * inRun;
                }
                return counts.nextAlive((cells_[index({x, y})] ^ background) == 1, sum);
            },
            counts.stateWeights);
    }

    /// Steps the true cells by the rule as written, whatever the background.
    template <class Lives>
    void stepCells(Lives lives, const std::vector<std::uint8_t>& stateWeights = {}) {
        const bool background = aliveIn(rule().background(), generation().isOdd());
        const bool nextBackground = aliveIn(rule().background(), !generation().isOdd());
        const int states = rule().states();
        markAlive(background, stateWeights);
        for (Coord y = 0; y < area_.height; ++y) {
            for (Coord x = 0; x < area_.width; ++x) {
                State& cell = cells_[index({x, y})];
                const int state = cell ^ int { background };
                const int next = state <= 1 && lives(x, y)           ? 1
                                 : state == 0 || state + 1 == states ? 0
                                                                     : state + 1;
                cell = static_cast<State>(next ^ int{nextBackground});
            }
        }
    }

    /// Notes which cells are alive, on the field and as far beyond its edges as the rule can see.
    /// Where states have weights, it notes those.
    void markAlive(bool background, const std::vector<std::uint8_t>& stateWeights) {
        marked_ = Rect::at({}, area_.size()).grown(rule().range());
        alive_.resize(marked_.width * marked_.height);
        auto out = alive_.begin();
        for (Coord y = marked_.y; y < marked_.bottom(); ++y) {
            for (Coord x = marked_.x; x < marked_.right(); ++x) {
                const bool inside = x >= 0 && x < area_.width && y >= 0 && y < area_.height;
                const auto source = inside ? Point{x, y} : topology().resolve({x, y});
                const int state = (source ? cells_[index(*source)] : 0) ^ (background ? 1 : 0);
                *out++ = stateWeights.empty() ? state == 1 : stateWeights[state];
            }
        }
    }

    [[nodiscard]] int alive(Coord x, Coord y) const {
        return alive_[(y - marked_.y) * marked_.width + x - marked_.x];
    }

    [[nodiscard]] Block block(Coord x, Coord y) const {
        const auto row = [&](Coord at) {
            return alive(x - 1, at) * 4 + alive(x, at) * 2 + alive(x + 1, at);
        };
        return row(y - 1) * 64 + row(y) * 8 + row(y + 1);
    }

    Rect area_;
    std::vector<State> cells_;
    Rect marked_;
    std::vector<std::uint8_t> alive_;
    /// What the rows of a table made of each block, since trying them is slow.
    std::map<NineStates, State> matched_;
};

}  // namespace

Result<std::unique_ptr<Engine>> makeReferenceEngine(const Topology& topology, const Rule& rule) {
    if (!topology.bounded())
        return fail("the reference engine needs a bounded field; give it a size");
    if (topology.size.width * topology.size.height > kMaxReferenceCells)
        return fail(
            "{}x{} is too large for the reference engine, which holds up to 32768x32768 cells",
            topology.size.width, topology.size.height);
    return std::make_unique<ReferenceEngine>(topology, rule);
}

}  // namespace vida::life::reference
