#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/batch.hpp"
#include "cli/lenia_view.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/video_output.hpp"
#include "cli/world_flags.hpp"
#include "life/nested/nested_run.hpp"
#include "life/render/nested_painter.hpp"
#include "life/render/nested_still.hpp"
#include "life/render/world_view.hpp"
#include "ui/show/scale_plate.hpp"

namespace vida::cli {
namespace {

constexpr std::uint64_t kDefaultFrames = 150;

class RenderCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("--generations", "N", generations_, Count::parse,
                      tr("How many to run first (default 0)"));
        options.value("--frames", "N", frames_, wholeNumber(1, 100'000'000),
                      tr("How many a video has (default 150)"));
        options.value("--step", "N", step_, Count::parse,
                      tr("Generations from one frame to the next (default 1)"));
        options.add("--mode", "MODE", tr("The kind of world: life (default) or lenia"),
                    [this](const std::string& text) -> Status {
                        if (text != "life" && text != "lenia")
                            return fail("'{}' is not a mode; use one of {}", printable(text),
                                        "life, lenia");
                        mode_ = text;
                        if (lenia_.wanted()) source_.makeOptional();
                        return {};
                    });
        output_.declare(options);
        source_.declare(options, true);
        declareWorld(options, world_);
        declareView(options, view_);
        options.flag("--glow", style_.glow, tr("A soft halo round the cells"));
        options.flag("--scale-bar", style_.scaleBar,
                     tr("Say how large cells are, and how many are in view"));
        options.flag("--no-grid", noGrid_, tr("No lines between the cells"));
        options.flag("--no-flash-guard", noFlashGuard_, tr("Let a video strobe"));
        lenia_.declare(options);
        options.flag("--follow", follows_, tr("Keep the creature nearest the middle in view"));
        options.check([this, &options]() -> Status {
            if (lenia_.wanted())
                options.ignoredWith("--mode lenia", {"--glow", "--scale-bar", "--no-flash-guard",
                                                     "--rule-dir", "--memory"});
            if (output_.isPicture())
                options.ignoredWith("-o FILE.png", {"--fps", "--step", "--no-flash-guard"});
            if (follows_ && !lenia_.wanted()) return fail("{} goes with --mode lenia", "--follow");
            if (output_.path.empty())
                return fail("name the file to write with -o FILE.png, .mp4, .webm or .gif");
            if (output_.isPicture() && frames_.value_or(1) > 1)
                return fail("a PNG holds one frame; for --frames, write .mp4, .webm or .gif");
            return {};
        });
    }

    Status run(Environment& environment) override {
        // A long run must not end in finding that its result has nowhere to go.
        if (!generations_.isZero()) VIDA_CHECK(AtomicFile::create(output_.path));

        if (view_.theme) style_.theme = *view::findTheme(*view_.theme);
        style_.grid = !noGrid_;
        style_.tiled = view_.tiled;
        style_.flashGuard = !noFlashGuard_;
        const std::uint64_t frames = output_.isVideo() ? frames_.value_or(kDefaultFrames) : 1;
        if (!lenia_.wanted()) return renderLife(frames, environment);

        constexpr std::uint64_t kMostSteps = std::uint64_t{1} << 48;
        VIDA_TRY(const lenia::OpenedWorld opened, lenia_.open());
        return renderLenia(opened,
                           {world_.engine, view_, style_, generations_.atMost(kMostSteps),
                            step_.atMost(kMostSteps), frames, follows_},
                           output_, environment);
    }

private:
    Status renderLife(std::uint64_t frames, Environment& environment) {
        VIDA_TRY(gl::Device * device, environment.resources.device());
        VIDA_TRY(life::World world, openWorld(source_, world_, environment));

        if (view_.colour) style_.colouring = *view::parseColouring(*view_.colour);
        if (view_.kind == life::ViewKind::Nested) stopShortUnlessNestable(world.engine->rule());
        const Count target = world.engine->generation() + generations_;
        VIDA_TRY(Batch batch, Batch::start(std::move(world), environment));

        // Only the last generations before the first frame bear on its colours.
        const Count watched = generations_.atMost(view_.kind == life::ViewKind::Depth
                                                      ? life::reachOf(life::HistoryKind::Depth)
                                                      : life::reachOf(style_.colouring));
        const auto& interrupted = *Environment::interrupted();
        const Status stepped = batch.runAhead(generations_ - watched);
        if (!interrupted) VIDA_CHECK(stepped);
        view::Camera camera;
        VIDA_CHECK(batch.visit([&](life::World& run) -> Status {
            Result<view::Camera> placed =
                placeCamera(run, watched, step_ * (frames - 1), environment);
            if (interrupted) placed = life::cameraFor(view_, *run.engine, output_.image);
            VIDA_TRY(camera, placed);
            return {};
        }));
        const view::Dive dive =
            view_.kind == life::ViewKind::Nested ? life::diveFor(camera) : view::Dive{{}, camera};
        camera = dive.seenFrom({});
        // The bar would measure the world's own cells, which are then out of sight.
        if (dive.level() > 0) style_.scaleBar = false;
        VIDA_CHECK(batch.watch({{camera, style_.colouring, 0, style_.tiled}, output_.isVideo()}));
        if (!interrupted) VIDA_CHECK(batch.stepFrame(watched));
        if (output_.isVideo()) return writeVideo(batch, *device, dive, frames);

        VIDA_CHECK(
            batch.visit([&](life::World& run) { return writeStill(*run.engine, *device, dive); }));
        if (batch.status().generation == target) return {};
        return fail("interrupted at generation {}, which {} shows",
                    trNumber(batch.status().generation), output_.path);
    }

    /// As in the window, the zoom then stops at the closest flat view.
    void stopShortUnlessNestable(const life::Rule& rule) {
        const Status nests = life::checkNesting(rule);
        if (nests || view_.zoom.value_or(0) <= view::Dive::kOpeningZoom) return;
        view_.zoom = view::Dive::kOpeningZoom;
        tell(tr("the zoom stops at {}: {}", *view_.zoom, nests.error().message));
    }

    Status writeStill(life::Engine& engine, gl::Device& device, const view::Dive& dive) const {
        VIDA_TRY(view::Image image, dive.level() > 0
                                        ? life::paintNestedStill(device, engine, dive, style_)
                                        : life::paintStill(device, engine, dive.camera, style_));
        VIDA_CHECK(ui::ScalePlate{device}.stamp(image, dive.camera, engine.topology(), style_));
        return view::savePng(image, output_.path);
    }

    Status writeVideo(Batch& batch, gl::Device& device, const view::Dive& dive,
                      std::uint64_t frames) const {
        life::WorldView worldView{device};
        life::NestedPainter painter{device};
        ui::ScalePlate scale{device};
        life::NestedRun nested;
        nested.look(dive);
        const double seconds = 1.0 / output_.framesPerSecond;
        bool first = true;
        const auto draw = [&](GLuint framebuffer) -> Result<bool> {
            if (!std::exchange(first, false))
                VIDA_CHECK(batch.stepFrame(
                    nested.inside() ? nested.pass(seconds, step_.toDouble() / seconds) : step_));
            life::SharedNestedPicture inside;
            if (nested.inside())
                VIDA_CHECK(batch.visit([&](life::World& run) -> Status {
                    VIDA_TRY(inside, nested.picture(*run.engine));
                    return {};
                }));
            if (!life::NestedPainter::covers(inside, dive))
                VIDA_CHECK(worldView.drawFrame(*batch.status().picture, dive.seenFrom({}), style_,
                                               framebuffer, seconds));
            VIDA_CHECK(painter.draw(inside, dive, style_, {framebuffer}));
            VIDA_CHECK(scale.draw(dive.camera, batch.status().picture->topology, style_));
            return true;
        };
        VIDA_TRY(const RecordedVideo recorded, recordVideo(output_, frames, draw));
        return recorded.ending;
    }

    /// To fit both the first frame and the last, it runs a copy of the world ahead.
    Result<view::Camera> placeCamera(const life::World& world, const Count& untilFirst,
                                     const Count& untilLast, Environment& environment) const {
        const life::Engine& engine = *world.engine;
        const bool inside = view_.kind == life::ViewKind::Nested &&
                            view_.zoom.value_or(0) > view::Dive::kOpeningZoom;
        if (inside || (untilFirst + untilLast).isZero() || *Environment::interrupted() ||
            (view_.zoom && view_.centre) || life::cellsToFit(engine) == engine.topology().area())
            return life::cameraFor(view_, engine, output_.image);

        VIDA_TRY(life::World copy, life::copyWorld(world, engine.topology(), world.engineChoice,
                                                   environment.resources));
        VIDA_TRY(Batch ahead, Batch::start(std::move(copy), environment));
        VIDA_CHECK(ahead.runAhead(untilFirst));
        view::Camera first;
        Rect cells;
        VIDA_CHECK(ahead.visit([&](life::World& run) {
            first = life::cameraFor(view_, *run.engine, output_.image);
            cells = life::cellsToFit(*run.engine);
            return Status{};
        }));
        if (untilLast.isZero()) return first;
        VIDA_CHECK(ahead.runAhead(untilLast));
        VIDA_CHECK(ahead.visit([&](life::World& run) {
            if (!run.engine->population().isZero())
                cells = cells.hull(life::cellsToFit(*run.engine));
            return Status{};
        }));
        const view::Camera fitted = first.fitting(cells, Rect::at({}, output_.image), HUGE_VAL);
        if (fitted.tilted() && !view_.zoom && !view_.centre) return fitted;
        life::ViewOptions placed = view_;
        placed.zoom = view_.zoom.value_or(fitted.pixelsPerCell);
        placed.centre = view_.centre.value_or(fitted.centre.cell);
        return life::cameraFor(placed, engine, output_.image);
    }

    SourceFlags source_;
    life::WorldOptions world_;
    life::ViewOptions view_;
    std::string mode_ = "life";
    LeniaViewFlags lenia_{mode_, source_, world_, view_};
    bool follows_ = false;
    OutputFlags output_;
    view::Style style_;
    Count generations_;
    std::optional<std::uint64_t> frames_;
    Count step_ = 1;
    bool noGrid_ = false;
    bool noFlashGuard_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

}  // namespace vida::cli
