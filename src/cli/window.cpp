#include "base/system/system.hpp"
#include "base/translation.hpp"
#include "cli/ecosystem_report.hpp"
#include "cli/frame_figures.hpp"
#include "cli/lenia_view.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/world_flags.hpp"
#include "cli/world_report.hpp"
#include "ecosystem/model/config.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/session/commands.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "simulation/playback.hpp"
#include "ui/shell/launch.hpp"

namespace vida::cli {
namespace {

Result<std::uint64_t> parseStep(std::string_view text) {
    VIDA_TRY(const Count step, Count::parse(text));
    if (step.isZero() || step > Count{simulation::Playback::kUnlimited})
        return fail("the generations a frame must be from 1 to 2^62");
    return step.atMost(simulation::Playback::kUnlimited);
}

class WindowCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.flag("--paused", launch_.paused, tr("Start paused"));
        options.value("--speed", "N|max", launch_.speed, simulation::parseSpeed,
                      tr("Generations a second (default 60)"));
        options.value("--step", "N", launch_.step, parseStep,
                      tr("Generations a frame, in place of --speed"));
        options.add(
            "--mode", "MODE", tr("The kind of world to start in"),
            [this](const std::string& text) { return ui::checkModeName(launch_.mode = text); });
        options.value("--scale", "FACTOR", launch_.scale, number(0.5, 4),
                      tr("The size of the panels (default: the screen's)"));
        options.value("--quit-after", "SECONDS", launch_.quitAfter, number(0, 1e9),
                      tr("Close the window by itself"));
        options.flag("--show-errors", showErrors_,
                     tr("If the file cannot be read, open the window anyway and say why there"));
        options.flag("--json", json_, tr("On exit, print the world and the frame times"));
        source_.declare(options, false);
        declareWorld(options, launch_.world);
        declareView(options, launch_.view);
        lenia_.declare(options);
        options.check([this, &options] {
            if (launch_.step) options.ignoredWith("--step", {"--speed"});
            return Status{};
        });
    }

    Status run(Environment& environment) override {
        simulation::Notices notices;
        const bool inEcosystem = launch_.mode == "ecosystem";
        if (Status taken = takeSource(inEcosystem, notices); !taken) {
            if (!showErrors_) return taken;
            notices.complain(taken.error().message);
        }
        life::SettingsFile settings{configFolder(), notices};
        launch_.settings = &settings;
        launch_.resources = environment.resources;
        launch_.interrupted = Environment::interrupted();
        Json report = Json::object();
        if (json_ && inEcosystem)
            launch_.reportEcosystem = [&report](const ecosystem::World& world, double seconds) {
                report = describeEcosystem(world, seconds).add("generation", world.turn());
            };
        if (json_ && lenia_.wanted())
            launch_.reportLenia = [&report](const lenia::World& world, const std::string& engine) {
                report = describeLenia(world, engine).add("generation", world.step);
            };
        if (json_ && !inEcosystem && !lenia_.wanted())
            launch_.reportWorld = [&report](const life::Engine& engine, double seconds) {
                report = describeWorld(engine, seconds);
            };

        VIDA_TRY(const ui::FrameFigures figures, ui::runWindow(launch_, notices));
        if (json_) printJson(addFrameFigures(report, figures));
        return {};
    }

private:
    Status takeSource(bool inEcosystem, simulation::Notices& notices) {
        if (lenia_.wanted()) {
            VIDA_TRY(lenia::OpenedWorld opened, lenia_.open());
            launch_.leniaWorld = std::make_shared<const lenia::OpenedWorld>(std::move(opened));
            return {};
        }
        if (inEcosystem && source_.file()) {
            const std::filesystem::path file = *source_.file();
            if (showErrors_ && ecosystem::isConfig(file))
                VIDA_CHECK(ecosystem::loadConfig(file));
            else if (showErrors_)
                VIDA_CHECK(ecosystem::loadWorld(file));
            launch_.ecosystemFile = file;
        } else if (source_.file() && life::hasRuleExtension(*source_.file())) {
            std::error_code error;
            VIDA_TRY(life::Rule rule,
                     life::loadRuleFile(std::filesystem::absolute(*source_.file(), error)));
            launch_.source = life::Pattern{.rule = std::move(rule)};
            return {};
        } else if (source_.given()) {
            VIDA_TRY(launch_.source, source_.load(launch_.world, notices));
        }
        if (source_.file() && *source_.file() != "-") launch_.file = *source_.file();
        return {};
    }

    SourceFlags source_;
    ui::Launch launch_;
    LeniaViewFlags lenia_{launch_.mode, source_, launch_.world, launch_.view};
    bool json_ = false;
    bool showErrors_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makeWindowCommand() {
    return std::make_unique<WindowCommand>();
}

}  // namespace vida::cli
