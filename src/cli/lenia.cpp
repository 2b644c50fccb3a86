#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/files.hpp"
#include "cli/lenia_flags.hpp"
#include "cli/lenia_view.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "lenia/formats/files.hpp"
#include "lenia/formats/json.hpp"
#include "lenia/model/measures.hpp"
#include "lenia/session/search.hpp"
#include "life/cells/topology.hpp"

namespace vida::cli {
namespace {

void printLeniaWorld(const lenia::World& world, std::string_view engine, double seconds,
                     bool json) {
    const double mass = lenia::massOf(world.field);
    const auto centre = lenia::centreOf(world);
    const Size size = world.field.size();
    if (json) return printJson(describeLenia(world, engine).add("seconds", seconds));
    if (!world.name.empty()) print(world.name);
    print(centre ? tr("Step {}: mass {:.4f}, centre at x {:.2f} and y {:.2f}", trNumber(world.step),
                      mass, centre->x, centre->y)
                 : tr("Step {}: the world is empty", trNumber(world.step)));
    print(tr("{}x{} on {}, in {:.3f} s", size.width, size.height, engine, seconds));
}

void printLeniaSearch(const lenia::SearchResult& result, double seconds, bool json) {
    Json kinds = Json::array();
    for (const lenia::FoundCreature& kind : result.kinds) {
        kinds.add(Json::object({{"seed", kind.seed},
                                {"count", kind.count},
                                {"mass", kind.mass},
                                {"speed", kind.speed}}));
        if (!json)
            print(trn("Seed {1}: mass {2:.1f}, speed {3:.3f}, found {0} time",
                      "Seed {1}: mass {2:.1f}, speed {3:.3f}, found {0} times", kind.count,
                      kind.seed, kind.mass, kind.speed));
    }
    if (json)
        return printJson(Json::object({{"seeds", result.seeds},
                                       {"died", result.died},
                                       {"exploded", result.exploded},
                                       {"unsettled", result.unsettled},
                                       {"kinds", kinds},
                                       {"seconds", seconds}}));
    print(tr("Seeds: {}. Died: {}. Exploded: {}. Unsettled: {}.", trNumber(result.seeds),
             trNumber(result.died), trNumber(result.exploded), trNumber(result.unsettled)));
}

void printLeniaCatalogue(const lenia::Catalogue& catalogue, bool json) {
    Json all = Json::array();
    for (const lenia::Creature& creature : catalogue.creatures) {
        all.add(Json::object({{"code", creature.code}, {"name", creature.name}}));
        if (!json) print(fmt::format("{:<10} {}", creature.code, creature.name));
    }
    if (json) printJson(Json::object({{"species", all}}));
    for (const auto& refusal : catalogue.refusals) tell(refusal.error.message);
}

class LeniaCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("file", "FILE", world_.file, anyText, tr("A save, or Chan's JSON"));
        options.value("--steps", "N", steps_, wholeNumber(0, std::uint64_t{1} << 48),
                      tr("How many more (default 100)"));
        options.flag("--list", list_, tr("List the file's species, or vida's own, and stop"));
        options.value("--search", "N", search_, wholeNumber(1, std::uint64_t{1} << 48),
                      tr("Grow this many seeds under the rule, and report the creatures"));
        declareWorldFlags(options);
        options.group(tr("Output"));
        options.value("-o,--output", "FILE", output_, anyText,
                      tr("Save the world at the end; as Chan's JSON if it ends in .json"));
        options.flag("--json", json_, tr("Print the result as JSON"));
        options.check([this, &options]() -> Status {
            noteIgnored(options);
            if (output_ == "-") return fail("-o needs the name of a file");
            if (search_ && (steps_ || list_))
                return fail("--search cannot go with {}", list_ ? "--list" : "--steps");
            if (search_ && output_ && !lenia::isJsonPath(*output_))
                return fail("-o: the creatures of a search go into a .json file");
            return lenia::checkEngineName(engine_);
        });
    }

    Status run(Environment& environment) override {
        if (list_) return list();
        VIDA_TRY(const lenia::OpenedWorld opened, lenia::openWorld(world_));
        // A long run must not end in finding that its result has nowhere to go.
        if (output_) VIDA_CHECK(AtomicFile::create(*output_));
        if (output_ && lenia::isJsonPath(*output_))
            VIDA_CHECK(
                lenia::writeCatalogue(std::vector<lenia::Creature>{{.rule = opened.world.rule}}));
        environment.resources.threads = static_cast<unsigned>(threads_);
        return search_ ? search(opened.world.rule) : step(opened.world, environment);
    }

private:
    void noteIgnored(Options& options) const {
        if (list_) return options.onlyUsedWith("--list", {"--json"});
        options.ignoredWith("vida lenia", {"--memory"});
        if (search_)
            options.ignoredWith("--search",
                                {"--count", "--random", "--size", "--edges", "--engine", "--gpu"});
    }

    void declareWorldFlags(Options& options) {
        const auto readSize = [](const std::string& text) -> Result<Size> {
            VIDA_TRY(const Size size, life::parseSize(text));
            VIDA_CHECK(lenia::checkSize(size));
            return size;
        };
        options.group(tr("World"));
        declareLeniaCreature(options, world_);
        options.value("--scale", "FACTOR", world_.scale, number(0.1, 32),
                      tr("Enlarge the creature and its kernel"));
        options.flag("--random", world_.random, tr("Keep the rule, and start from noise"));
        options.value("--seed", "N", world_.seed, wholeNumber(),
                      tr("Decides the noise, or is the first of a search (default 1)"));
        options.value("--size", "WxH", world_.size, readSize,
                      tr("Up to 4096x4096 (default 256x256, or a save's own)"));
        options.value("--edges", "KIND", world_.edges, lenia::parseEdges, tr("wrap or wall"));
        options.value("--engine", "NAME", engine_, anyText,
                      tr("auto, reference, simd, compute or fragment"));
        options.value("--threads", "N", threads_, wholeNumber(1, 1024),
                      tr("It never changes the result (default: one a core)"));
    }

    [[nodiscard]] Status list() const {
        lenia::FileContent content = lenia::builtInSpecies();
        if (world_.file) {
            VIDA_TRY(content, lenia::loadFile(*world_.file));
        }
        const auto* catalogue = std::get_if<lenia::Catalogue>(&content);
        if (catalogue == nullptr) return fail("a saved world has no species to list");
        printLeniaCatalogue(*catalogue, json_);
        return {};
    }

    Status step(const lenia::World& start, const Environment& environment) const {
        VIDA_TRY(const auto engine, lenia::makeEngine(engine_, start, leniaResources(environment)));
        const std::uint64_t steps = steps_.value_or(100);
        const auto* interrupted = Environment::interrupted();
        std::uint64_t taken = 0;
        const auto began = Clock::now();
        // Batches grow until each takes long enough to hide the wait for a device.
        std::uint64_t batch = 1;
        for (Progress progress; taken < steps && !*interrupted;) {
            const Stop soon = Stop::after(0.02);
            batch = std::min(batch, steps - taken);
            VIDA_CHECK(engine->advance(batch));
            taken += batch;
            batch = soon.due() ? (batch + 1) / 2 : batch * 2;
            progress.show(static_cast<double>(taken) / static_cast<double>(steps),
                          tr("step {}", trNumber(start.step + taken)));
        }
        const double seconds = secondsSince(began);
        if (output_) VIDA_CHECK(lenia::saveWorld(engine->world(), *output_));
        printLeniaWorld(engine->world(), engine->name(), seconds, json_);
        if (taken < steps) return fail("interrupted at step {}", trNumber(start.step + taken));
        return {};
    }

    [[nodiscard]] Status search(const lenia::Rule& rule) const {
        std::optional<Progress> progress{std::in_place};
        const auto show = [&](std::uint64_t seeds) {
            progress->show(static_cast<double>(seeds) / static_cast<double>(*search_),
                           trn("{} seed", "{} seeds", seeds));
        };
        const auto began = Clock::now();
        VIDA_TRY(const lenia::SearchResult result,
                 lenia::searchForCreatures(rule, {world_.seed,
                                                  *search_,
                                                  static_cast<unsigned>(threads_),
                                                  {.cancel = Environment::interrupted()},
                                                  show}));
        progress.reset();
        printLeniaSearch(result, secondsSince(began), json_);
        if (output_ && result.kinds.empty()) tell(tr("no creature was found, so none was saved"));
        if (output_ && !result.kinds.empty()) {
            std::vector<lenia::Creature> creatures;
            for (const auto& kind : result.kinds) creatures.push_back(kind.creature);
            VIDA_TRY(const std::string text, lenia::writeCatalogue(creatures));
            VIDA_CHECK(writeFile(*output_, text));
        }
        if (result.seeds < *search_)
            return fail("interrupted before seed {}", world_.seed + result.seeds);
        return {};
    }

    lenia::WorldOptions world_;
    std::optional<std::uint64_t> steps_;
    std::optional<std::uint64_t> search_;
    bool list_ = false;
    std::string engine_{lenia::kAutoEngine};
    std::uint64_t threads_ = 0;
    std::optional<std::string> output_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makeLeniaCommand() {
    return std::make_unique<LeniaCommand>();
}

}  // namespace vida::cli
