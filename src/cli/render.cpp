#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/stepping.hpp"
#include "cli/subcommand.hpp"
#include "cli/video_output.hpp"
#include "cli/world_flags.hpp"
#include "life/render/picture_renderer.hpp"

namespace vida::cli {
namespace {

constexpr std::uint64_t kDefaultFrames = 150;

class RenderCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("--generations", "N", generations_, Count::parse,
                      "How many to run first (default 0)");
        options.value("--frames", "N", frames_, wholeNumber(1, 100'000'000),
                      "How many a video has (default 150)");
        options.value("--step", "N", step_, Count::parse,
                      "Generations from one frame to the next (default 1)");
        output_.declare(options);
        source_.declare(options, true);
        declareWorld(options, world_);
        declareView(options, view_);
        options.flag("--glow", style_.glow, "A soft halo round the cells");
        options.flag("--no-grid", noGrid_, "No lines between the cells");
        options.flag("--no-flash-guard", noFlashGuard_, "Let a video strobe");
        options.check([this]() -> Status {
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
        VIDA_TRY(gl::Device * device, environment.resources.device());
        VIDA_TRY(life::World world, openWorld(source_, world_, environment));
        if (view_.theme) style_.theme = *view::findTheme(*view_.theme);
        style_.grid = !noGrid_;
        style_.flashGuard = !noFlashGuard_;
        const std::uint64_t frames = output_.isVideo() ? frames_.value_or(kDefaultFrames) : 1;

        // Only the last generations before the first frame bear on its colours.
        life::RecentCells recent;
        if (view_.colour) recent.setColouring(*view::parseColouring(*view_.colour));
        const Count watched = generations_.atMost(recent.reach());
        const Count target = world.engine->generation() + generations_;
        const Stop stop{.cancel = Environment::interrupted()};
        const Status stepped = stepWorld(world, generations_ - watched, environment).ending;
        if (!stop.cancelled()) VIDA_CHECK(stepped);
        Result<view::Camera> placed =
            placeCamera(world, watched, step_ * (frames - 1), environment);
        life::Engine& engine = *world.engine;
        if (stop.cancelled()) placed = life::cameraFor(view_, engine, output_.image);
        VIDA_TRY(const view::Camera camera, placed);
        recent.follow(engine, camera);
        if (!stop.cancelled()) VIDA_CHECK(recent.advance(engine, watched, stop));

        life::PictureRenderer pictureRenderer{*device, recent};
        if (output_.isPicture()) {
            VIDA_TRY(const view::Image image, pictureRenderer.drawStill(engine, camera, style_));
            VIDA_CHECK(view::savePng(image, output_.path));
            if (engine.generation() == target) return {};
            return fail("interrupted at generation {}, which {} shows",
                        withSeparators(engine.generation().toString()), output_.path);
        }
        bool first = true;
        const auto draw = [&](GLuint framebuffer) -> Result<bool> {
            if (!std::exchange(first, false)) VIDA_CHECK(recent.advance(engine, step_, stop));
            VIDA_CHECK(pictureRenderer.drawFrame(engine, camera, style_, framebuffer,
                                                 1.0 / output_.framesPerSecond));
            return true;
        };
        VIDA_TRY(const RecordedVideo recorded, recordVideo(output_, frames, draw));
        return recorded.ending;
    }

private:
    /// To fit both the first frame and the last, it runs a copy of the world ahead.
    Result<view::Camera> placeCamera(const life::World& world, const Count& untilFirst,
                                     const Count& untilLast, Environment& environment) const {
        const life::Engine& engine = *world.engine;
        if ((untilFirst + untilLast).isZero() || *Environment::interrupted() ||
            (view_.zoom && view_.centre) || life::cellsToFit(engine) == engine.topology().area())
            return life::cameraFor(view_, engine, output_.image);

        VIDA_TRY(life::World ahead, life::copyWorld(world, engine.topology(), world.engineChoice,
                                                    environment.resources));
        VIDA_CHECK(stepWorld(ahead, untilFirst, environment).ending);
        if (untilLast.isZero()) return life::cameraFor(view_, *ahead.engine, output_.image);
        Rect cells = life::cellsToFit(*ahead.engine);
        VIDA_CHECK(stepWorld(ahead, untilLast, environment).ending);
        if (!ahead.engine->population().isZero())
            cells = cells.hull(life::cellsToFit(*ahead.engine));
        const view::Camera fitted = life::cameraFor({}, engine, output_.image)
                                        .fitting(cells, Rect::at({}, output_.image), HUGE_VAL);
        return life::cameraFor({.zoom = view_.zoom.value_or(fitted.pixelsPerCell),
                                .centre = view_.centre.value_or(fitted.centre.cell)},
                               engine, output_.image);
    }

    SourceFlags source_;
    life::WorldOptions world_;
    life::ViewOptions view_;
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
