#include "life/analysis/verify.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/lenia_flags.hpp"
#include "cli/lenia_verify.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/world_flags.hpp"
#include "life/analysis/mixed_states.hpp"

namespace vida::cli {
namespace {

constexpr std::string_view kReference = "reference";

class VerifyCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("--generations", "N", generations_, Count::parse,
                      tr("How many to compare (default 100)"));
        options.flag("--json", json_, tr("Print the verdict as JSON"));
        source_.declare(options, false);
        declareWorld(options, world_);
        declareLenia(options);
        options.check([this]() -> Status {
            if (world_.engine == kReference)
                return fail(
                    "--engine: name an engine to compare with the reference, or none to compare "
                    "all");
            return {};
        });
    }

    Status run(Environment& environment) override {
        if (isLenia()) return runLenia(environment);
        // No whole number of words, and wide enough for the dense path of simd. A sphere is square.
        if (!source_.given() && !world_.size && !world_.grid)
            world_.size = world_.edges == life::Edges::Sphere ? Size{1000, 1000} : Size{1790, 600};
        simulation::Notices notices;
        VIDA_TRY(const life::Source source, source_.load(world_, notices));
        life::WorldOptions options = world_;
        options.engine = kReference;
        VIDA_TRY(const life::World reference,
                 life::openWorld(source, options, environment.resources, notices));
        tell(notices);
        if (!source_.given()) VIDA_CHECK(life::mixStates(*reference.engine));
        VIDA_TRY(const std::vector<life::World> worlds, openOthers(source, environment));

        std::vector<life::Engine*> compared;
        std::vector<std::string_view> names;
        for (const life::World& world : worlds) {
            if (!source_.given()) VIDA_CHECK(life::mixStates(*world.engine));
            VIDA_CHECK(world.engine->prepare());
            compared.push_back(world.engine.get());
            names.push_back(world.engine->name());
        }
        VIDA_TRY(const auto mismatch, compare(*reference.engine, compared));

        Json verdict = Json::object({{"ok", !mismatch && agreed_ == generations_},
                                     {"engines", Json::arrayOf(names)},
                                     {"generations", agreed_}});
        if (mismatch)
            verdict.add("mismatch", Json::object({{"engine", mismatch->engine},
                                                  {"generation", mismatch->generation},
                                                  {"x", mismatch->cell.x},
                                                  {"y", mismatch->cell.y}}));
        if (json_) printJson(verdict);
        if (mismatch) return fail("{}", describe(*mismatch));
        for (const std::string_view name : names)
            if (!json_)
                print(trn("{1} matches the reference over {0} generation",
                          "{1} matches the reference over {0} generations", agreed_.toString(),
                          name));
        if (agreed_ < generations_)
            return failWith(trn("interrupted after {} generation",
                                "interrupted after {} generations", agreed_.toString()));
        return {};
    }

private:
    void declareLenia(Options& options) {
        options.group("Lenia");
        options.add("--mode", "NAME", tr("life or lenia"), [this](const std::string& text) {
            mode_ = text;
            if (text == "life" || text == "lenia") return Status{};
            return Status{
                fail("'{}' has no engines to verify; use life or lenia", printable(text))};
        });
        declareLeniaCreature(options, lenia_);
        options.check([this, &options]() -> Status {
            if (!isLenia()) return {};
            options.ignoredWith("--mode lenia", {"--fit", "--dither", "--rule-dir", "--memory"});
            if (mode_ == "life" || world_.rule || (source_.given() && !source_.file()))
                return fail(
                    "a Lenia world comes from a file or --species, and its rule from --set");
            if (world_.edges) {
                VIDA_TRY(lenia_.edges, lenia::parseEdges(life::nameOf(*world_.edges)));
            }
            if (world_.size) VIDA_CHECK(lenia::checkSize(*world_.size));
            return lenia::checkEngineName(world_.engine);
        });
    }

    [[nodiscard]] bool isLenia() const {
        return mode_ == "lenia" || !lenia_.species.empty() || !lenia_.settings.empty() ||
               lenia_.count != 1 || lenia_.scale != 1;
    }

    Status runLenia(const Environment& environment) {
        if (source_.file()) lenia_.file = *source_.file();
        lenia_.size = world_.size;
        const auto steps = static_cast<std::uint64_t>(std::min(generations_.toDouble(), 1e18));
        return verifyLenia(lenia_, world_.engine, steps, json_, environment);
    }

    /// The named engine, or else every one that can hold this world. Each loads or fills for
    /// itself.
    Result<std::vector<life::World>> openOthers(const life::Source& source,
                                                Environment& environment) const {
        const bool all = world_.engine == life::kAutoEngine;
        std::vector<life::World> worlds;
        for (const std::string& name :
             all ? life::usableEngines(environment.resources) : std::vector{world_.engine}) {
            if (name == kReference) continue;
            life::WorldOptions options = world_;
            options.engine = name;
            simulation::Notices toldAlready;
            auto world = life::openWorld(source, options, environment.resources, toldAlready);
            if (!all) VIDA_CHECK(world);
            if (world) worlds.push_back(std::move(*world));
        }
        if (worlds.empty())
            return fail("no engine but the reference can run this world here; see 'vida info'");
        return worlds;
    }

    Result<std::optional<life::Mismatch>> compare(life::Engine& reference,
                                                  std::span<life::Engine* const> compared) {
        Progress progress;
        return life::verifyEngines(reference, compared, generations_,
                                   {.cancel = Environment::interrupted()}, [&](const Count& done) {
                                       agreed_ = done;
                                       progress.show(done.toDouble() / generations_.toDouble(),
                                                     tr("verifying"));
                                   });
    }

    SourceFlags source_;
    life::WorldOptions world_;
    std::string mode_;
    lenia::WorldOptions lenia_;
    Count generations_ = 100;
    bool json_ = false;
    Count agreed_;
};

}  // namespace

std::unique_ptr<Subcommand> makeVerifyCommand() {
    return std::make_unique<VerifyCommand>();
}

}  // namespace vida::cli
