#include "lenia/engines/simd_engine.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "base/thread_pool.hpp"

namespace vida::lenia {
namespace {

class SimdEngine final : public Engine {
public:
    SimdEngine(unsigned threads, const SimdLoops& loops)
        : pool_{threads}, loops_{loops}, scratch_(pool_.threads()) {}

    [[nodiscard]] std::string_view name() const override { return "simd"; }

private:
    /// What one thread works in.
    struct Scratch {
        /// For each channel, a block's cells and all that are within reach of them.
        std::vector<float> windows;
        /// SmoothLife needs two at once.
        alignas(64) std::array<std::array<float, kTileSide * kTileSide>, 2> averages;
    };

    /// The cells of a tile that may hold matter after the step.
    struct Job {
        Point place;
        Rect block;
    };

    Status take(const World& world, const World& /*held*/) override {
        if (plan_.terms.empty() || world.rule != plan_.rule) plan_ = Plan{world.rule};
        return {};
    }

    Status step(World& held, std::uint64_t steps) override {
        for (; steps > 0; --steps, ++held.step) {
            const std::vector<Job> jobs = findJobs(held);
            Field next{held.field.size(), held.field.channels()};
            const auto work = [&](std::size_t index, unsigned thread) {
                stepBlock(held, jobs[index], scratch_[thread], next);
            };
            // Waking another thread takes as long as one creature does.
            constexpr std::size_t kFewestJobsToShare = 6;
            if (jobs.size() >= kFewestJobsToShare)
                pool_.forEach(jobs.size(), work);
            else
                for (std::size_t index = 0; index < jobs.size(); ++index) work(index, 0);
            held.field = std::move(next);
        }
        return {};
    }

    std::vector<Job> findJobs(const World& world) {
        const Field& field = world.field;
        const Size grid = field.tiles();
        blocks_.resize(grid.width * grid.height);
        std::vector<Job> jobs;
        const auto wake = [&](Point place, const Rect& piece, Point /*corner*/) {
            Rect& block = blocks_[place.y * grid.width + place.x];
            if (block.empty()) jobs.push_back({place, {}});
            block = block.hull(piece);
        };
        if (plan_.skipsEmptySpace)
            field.forEachTile([&](int, Point place, const Tile& tile) {
                const Rect matter = tile.box.moved({place.x * kTileSide, place.y * kTileSide});
                field.forEachPiece(matter.grown(plan_.reach), world.edges, wake);
            });
        else
            field.forEachPiece(field.area(), world.edges, wake);
        for (Job& job : jobs)
            job.block = std::exchange(blocks_[job.place.y * grid.width + job.place.x], {});
        return jobs;
    }

    void stepBlock(const World& world, const Job& job, Scratch& scratch, Field& next) const {
        // The loops need a round width, so they may compute a few more columns.
        Rect block = job.block;
        block.width = ceilDiv(block.width, loops_.columns) * loops_.columns;
        block.x = std::min(block.x, kTileSide - block.width);

        const Rect window =
            block.moved(world.field.tileArea(job.place).corner()).grown(plan_.reach);
        const Coord windowCells = window.width * window.height;
        if (std::ssize(scratch.windows) < windowCells * world.rule.channels)
            scratch.windows.resize(windowCells * world.rule.channels);
        std::array<CellRows, kMaxChannels> old{};
        for (int channel = 0; channel < world.rule.channels; ++channel) {
            float* corner = &scratch.windows[channel * windowCells];
            world.field.read(channel, window, world.edges, corner, window.width);
            old[channel] = {corner + plan_.reach * (window.width + 1), window.width};
        }

        for (int channel = 0; channel < world.rule.channels; ++channel) {
            auto tile = std::make_shared<Tile>();
            float* cells = &tile->cells[block.y * kTileSide + block.x];
            stepChannel(channel, old, block.size(), scratch, cells);
            // The extra columns are empty, but for any that are past the field's edge.
            const Coord inside = job.block.right() - block.x;
            for (Coord y = 0; y < block.height && inside < block.width; ++y)
                std::fill_n(cells + y * kTileSide + inside, block.width - inside, 0.0F);
            tile->findBox(job.block);
            next.setTile(channel, job.place, std::move(tile));
        }
    }

    void stepChannel(int channel, const std::array<CellRows, kMaxChannels>& old, Size block,
                     Scratch& scratch, float* cells) const {
        for (Coord y = 0; y < block.height; ++y)
            std::copy_n(old[channel].first + y * old[channel].rowLength, block.width,
                        cells + y * kTileSide);
        float* averages = scratch.averages[0].data();
        if (plan_.rule.smoothLife) {
            float* ring = scratch.averages[1].data();
            loops_.average(plan_.terms[0], old[0], block, averages);
            loops_.average(plan_.terms[1], old[0], block, ring);
            loops_.stepSmoothLife(plan_.rule, averages, ring, block, cells);
        } else {
            for (const Plan::Term& term : plan_.terms) {
                if (term.target != channel) continue;
                loops_.average(term, old[term.source], block, averages);
                loops_.grow(plan_.rule, term, averages, old[channel], block, cells);
            }
        }
        loops_.clip(block, cells);
    }

    ThreadPool pool_;
    SimdLoops loops_;
    std::vector<Scratch> scratch_;
    Plan plan_;
    /// One for each tile, and all empty between calls of findJobs.
    std::vector<Rect> blocks_;
};

}  // namespace

EnginePointer makeSimdEngine(unsigned threads, const SimdLoops& loops) {
    return std::make_unique<SimdEngine>(threads, loops);
}

}  // namespace vida::lenia
