// The lessons that run on the ecosystem. Nothing mutates in them, so all that changes is the work
// of selection and inheritance.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/random.hpp"
#include "base/translation.hpp"
#include "ecosystem/model/world.hpp"
#include "learn/study.hpp"

namespace vida::learn {
namespace {

using ecosystem::Cell;
using ecosystem::Genome;
using ecosystem::Parameters;

struct WorldDesign {
    const char* title;
    Parameters parameters;
    /// The founders take these in turn.
    std::vector<Genome> genomes;
};

/// What a lesson does with its two worlds.
struct StudyDesign {
    std::array<WorldDesign, 2> worlds;
    int founders;
    std::uint64_t turns;
    Hue (*hueOf)(const Cell&);
    /// The names of the curves for Hue::First, Hue::Second and, if any cell has it, Hue::Plain.
    std::array<const char*, 3> kinds;
    /// From the per cent of the cells that have Hue::First.
    std::string (*reading)(long percent);
    /// From that share at the end, in each world.
    std::size_t (*answer)(double left, double right);
};

Result<ecosystem::World> foundWorld(const WorldDesign& design, int founders) {
    Parameters parameters = design.parameters;
    parameters.founders = 0;
    parameters.mutationChance = 0;
    VIDA_TRY(ecosystem::World world, ecosystem::World::create(parameters));
    Random random{parameters.seed};
    for (int i = 0; i < founders; ++i) {
        const ecosystem::Square square{random.between(0, parameters.width - 1),
                                       random.between(0, parameters.height - 1)};
        VIDA_CHECK(
            world.addCell(square, random.between(0, 7), design.genomes[i % design.genomes.size()]));
    }
    return world;
}

class EcosystemStudy final : public Study {
public:
    EcosystemStudy(StudyDesign design, std::vector<ecosystem::World> worlds)
        : design_{std::move(design)}, worlds_{std::move(worlds)} {
        record();
    }

    void step() override {
        for (ecosystem::World& world : worlds_) world.step(pool_);
        record();
    }

    [[nodiscard]] std::uint64_t steps() const override { return worlds_[0].turn(); }
    [[nodiscard]] std::uint64_t expectedSteps() const override { return design_.turns; }
    [[nodiscard]] bool finished() const override { return steps() >= design_.turns; }
    [[nodiscard]] std::vector<Side> sides() const override { return {sideOf(0), sideOf(1)}; }
    [[nodiscard]] std::size_t answer() const override {
        return design_.answer(shares_[0][0].back(), shares_[1][0].back());
    }

private:
    void record() {
        for (std::size_t i = 0; i < worlds_.size(); ++i) {
            std::array<double, 3> counts{};
            for (const Cell& cell : worlds_[i].cells())
                ++counts[static_cast<std::size_t>(design_.hueOf(cell))];
            const double all = std::max<double>(counts[0] + counts[1] + counts[2], 1);
            shares_[i][0].push_back(counts[1] / all);
            shares_[i][1].push_back(counts[2] / all);
            shares_[i][2].push_back(counts[0] / all);
        }
    }

    [[nodiscard]] Side sideOf(std::size_t index) const {
        const ecosystem::World& world = worlds_[index];
        const auto& shares = shares_[index];
        const auto reading = [extinct = world.extinct(), inWords = design_.reading,
                              percent = std::lround(100 * shares[0].back())] {
            return extinct ? tr("No cell is left.") : inWords(percent);
        };
        Side side{.title = design_.worlds[index].title,
                  .curves = {{design_.kinds[0], Hue::First, shares[0]},
                             {design_.kinds[1], Hue::Second, shares[1]}},
                  .reading = reading,
                  .field = {world.parameters().width, world.parameters().height}};
        if (design_.kinds[2] != nullptr)
            side.curves.push_back({design_.kinds[2], Hue::Plain, shares[2]});
        for (const Cell& cell : world.cells())
            side.cells.push_back({{cell.square.x, cell.square.y}, design_.hueOf(cell)});
        for (int y = 0; y < world.parameters().height; ++y)
            for (int x = 0; x < world.parameters().width; ++x)
                if (world.state().food.at({x, y}) > 0) side.food.push_back({x, y});
        return side;
    }

    StudyDesign design_;
    std::vector<ecosystem::World> worlds_;
    /// By world, and then by kind.
    std::array<std::array<std::vector<double>, 3>, 2> shares_;
    ThreadPool pool_{1};
};

Result<std::unique_ptr<Study>> startDesign(StudyDesign design) {
    std::vector<ecosystem::World> worlds;
    for (const WorldDesign& each : design.worlds) {
        VIDA_TRY(ecosystem::World world, foundWorld(each, design.founders));
        worlds.push_back(std::move(world));
    }
    return std::make_unique<EcosystemStudy>(std::move(design), std::move(worlds));
}

/// Small enough for each cell to show on a projector.
Parameters smallWorld(std::uint64_t seed) {
    Parameters parameters;
    parameters.width = 60;
    parameters.height = 56;
    parameters.seed = seed;
    return parameters;
}

/// The ecosystem's usual founder, with one gene at a level.
Genome founderWith(ecosystem::Gene gene, std::uint8_t level) {
    ecosystem::Traits traits{};
    traits[ecosystem::kLifespan] = traits[ecosystem::kReserve] = 1;
    traits[gene] = level;
    return ecosystem::purebred(traits);
}

}  // namespace

Result<std::unique_ptr<Study>> startSenseStudy(std::uint64_t seed) {
    Parameters scarce = smallWorld(seed);
    scarce.genes[ecosystem::kVision] = {.base = 0, .step = 2, .upkeep = 7};
    scarce.foodRate = 26;
    Parameters plentiful = scarce;
    plentiful.foodRate = 190;
    plentiful.foodAtStart = 900;
    const std::vector<Genome> genomes{founderWith(ecosystem::kVision, 3),
                                      founderWith(ecosystem::kVision, 0)};
    return startDesign(
        {.worlds = {{{translatable("Food is scarce"), scarce, genomes},
                     {translatable("Food is plentiful"), plentiful, genomes}}},
         .founders = 160,
         .turns = 300,
         .hueOf =
             [](const Cell& cell) {
                 return cell.traits[ecosystem::kVision] > 0 ? Hue::First : Hue::Second;
             },
         .kinds = {translatable("with eyes"), translatable("blind")},
         .reading = [](long percent) { return tr("{}% of the cells have eyes.", percent); },
         .answer = [](double left, double right) -> std::size_t {
             return (left > 0.5 ? 1 : 0) + (right > 0.5 ? 2 : 0);
         }});
}

Result<std::unique_ptr<Study>> startRecessiveStudy(std::uint64_t seed) {
    // The trait rides on the gene for smell, which here gives no sense and costs only what is set.
    constexpr ecosystem::Gene kGene = ecosystem::kSmell;
    Parameters harmless = smallWorld(seed);
    harmless.sex = true;
    harmless.foodRate = 70;
    harmless.foodAtStart = 300;
    harmless.genes[kGene] = {.base = 1, .step = 0, .upkeep = 0};
    Parameters harmful = harmless;
    harmful.genes[kGene].upkeep = 20;
    Genome carrier = founderWith(kGene, 0);
    carrier[kGene][1] = {.level = 1, .dominant = false};
    return startDesign(
        {.worlds = {{{translatable("The trait is harmless"), harmless, {carrier}},
                     {translatable("The trait wastes energy"), harmful, {carrier}}}},
         .founders = 300,
         .turns = 200,
         .hueOf =
             [](const Cell& cell) {
                 const auto& pair = cell.genome[kGene];
                 return cell.traits[kGene] > 0              ? Hue::First
                        : pair[0].level + pair[1].level > 0 ? Hue::Second
                                                            : Hue::Plain;
             },
         .kinds = {translatable("show the trait"), translatable("carry it hidden"),
                   translatable("lack it")},
         .reading = [](long percent) { return tr("{}% of the cells show the trait.", percent); },
         // The nearest of none, a quarter, a half and all, where selection does not meddle.
         .answer = [](double left, double /*right*/) -> std::size_t {
             return left == 0 ? 0 : left < 0.375 ? 1 : left < 0.75 ? 2 : 3;
         }});
}

Result<std::unique_ptr<Study>> startCheatsStudy(std::uint64_t seed) {
    // Long lives at small wells, so that the same cells meet again and again.
    Parameters village = smallWorld(seed);
    village.foodRate = 40;
    village.foodPortion = 40;
    village.oases = 40;
    village.oasisRadius = 1;
    village.oasisShare = 0.97;
    village.genes[ecosystem::kSmell] = {.base = 3, .step = 0, .upkeep = 0};
    village.genes[ecosystem::kLifespan].base = 400;
    village.genes[ecosystem::kReserve].base = 2000;
    village.cooperation = true;
    village.shareReach = 2;
    const auto founders = [](ecosystem::Strategy helping) {
        std::vector<Genome> genomes(4, founderWith(ecosystem::kStrategy, helping));
        genomes[0] = founderWith(ecosystem::kStrategy, ecosystem::kDefect);
        return genomes;
    };
    return startDesign(
        {.worlds = {{{translatable("Helpers share with anyone"), village,
                      founders(ecosystem::kCooperate)},
                     {translatable("Helpers remember who refused"), village,
                      founders(ecosystem::kTitForTat)}}},
         .founders = 240,
         .turns = 1200,
         .hueOf =
             [](const Cell& cell) {
                 return cell.traits[ecosystem::kStrategy] == ecosystem::kDefect ? Hue::Second
                                                                                : Hue::First;
             },
         .kinds = {translatable("helpers"), translatable("cheats")},
         .reading = [](long percent) { return tr("{}% of the cells are helpers.", percent); },
         .answer = [](double left, double right) -> std::size_t {
             if (left > 0.5) return right > 0.5 ? 0 : 3;
             return right > 0.5 ? 2 : 1;
         }});
}

}  // namespace vida::learn
