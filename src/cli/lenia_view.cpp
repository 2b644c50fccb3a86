#include "cli/lenia_view.hpp"

#include <utility>
#include <variant>

#include "cli/lenia_flags.hpp"
#include "cli/terminal.hpp"
#include "lenia/model/measures.hpp"
#include "lenia/render/renderer.hpp"
#include "lenia/session/session.hpp"
#include "view/image.hpp"

namespace vida::cli {
namespace {

/// Stops early if interrupted.
Status stepLenia(lenia::Session& session, std::uint64_t steps) {
    constexpr std::uint64_t kBatch = 8;
    for (std::uint64_t left = steps; left > 0 && !*Environment::interrupted();
         left -= std::min(left, kBatch))
        VIDA_CHECK(session.step(std::min(left, kBatch)));
    return {};
}

view::Camera firstLeniaCamera(const lenia::World& world, const LeniaFilm& film, Size image) {
    view::Camera camera =
        view::Camera{.picture = image}.fitting(lenia::areaOf(world), Rect::at({}, image), HUGE_VAL);
    if (film.follows)
        camera.pixelsPerCell = static_cast<double>(image.height) / (4.5 * world.rule.radius);
    camera.pixelsPerCell = film.view.zoom.value_or(camera.pixelsPerCell);
    if (film.view.centre) camera.centre = {*film.view.centre, {0.5, 0.5}};
    return camera;
}

}  // namespace

void LeniaViewFlags::declare(Options& options) {
    options.group(tr("With --mode lenia"));
    declareLeniaCreature(options, creature_);
    options.check([this, &options] {
        if (wanted()) options.ignoredWith("--mode lenia", {"--fill", "--fit", "--dither"});
        return check();
    });
}

Status LeniaViewFlags::check() const {
    if (!wanted()) {
        if (!creature_.species.empty()) return fail("{} goes with --mode lenia", "--species");
        if (!creature_.settings.empty()) return fail("{} goes with --mode lenia", "--set");
        if (creature_.count != 1) return fail("{} goes with --mode lenia", "--count");
        return {};
    }
    const std::pair<bool, const char*> others[] = {{world_.rule.has_value(), "--rule"},
                                                   {source_.named(), "--pattern, --text"},
                                                   {!source_.placements().empty(), "--place"},
                                                   {view_.colour.has_value(), "--color"},
                                                   {view_.kind != life::ViewKind::Flat, "--view"}};
    for (const auto& [given, flag] : others)
        if (given) return fail("{}: not for --mode lenia, which takes --species or a file", flag);
    if (world_.edges) VIDA_CHECK(lenia::parseEdges(nameOf(*world_.edges)));
    if (world_.size) VIDA_CHECK(lenia::checkSize(*world_.size));
    return lenia::checkEngineName(world_.engine);
}

Result<lenia::OpenedWorld> LeniaViewFlags::open() const {
    lenia::WorldOptions options = creature_;
    options.file = source_.file();
    options.size = world_.size;
    options.usualSize = lenia::kWatchingSize;
    if (world_.edges) options.edges = lenia::parseEdges(nameOf(*world_.edges)).value();
    if (source_.given() && !source_.file()) {
        simulation::Notices unused;
        VIDA_TRY(const life::Source soup, source_.load(world_, unused));
        options.random = true;
        options.seed = std::get<life::Soup>(soup).seed;
    }
    return lenia::openWorld(options);
}

Status renderLenia(const lenia::OpenedWorld& opened, const LeniaFilm& film,
                   const OutputFlags& output, Environment& environment) {
    VIDA_TRY(gl::Device * device, environment.resources.device());
    simulation::Notices notices;
    VIDA_TRY(const auto session,
             lenia::Session::create(opened, notices,
                                    {film.engine, environment.resources.threads, device}));
    VIDA_CHECK(stepLenia(*session, film.stepsBefore));
    const Rect area = lenia::areaOf(opened.world);
    view::Camera camera = firstLeniaCamera(opened.world, film, output.image);
    view::Style style = film.style;
    style.tiled = style.tiled || film.follows;
    if (film.follows && !session->apply(lenia::Follow{camera.centre.from({area.corner()})}))
        return fail("there is no creature to follow");

    lenia::Renderer renderer{*device};
    const auto look = [&] {
        const lenia::SessionStatus status = session->status();
        if (status.followed)
            camera.centre = view::Position{area.corner()}.moved(status.followed->centre);
        return status.world;
    };
    if (output.isVideo()) {
        bool first = true;
        const auto draw = [&](GLuint framebuffer) -> Result<bool> {
            if (!std::exchange(first, false)) VIDA_CHECK(stepLenia(*session, film.stepsAFrame));
            const auto world = look();
            VIDA_CHECK(renderer.draw(world, camera, style, {framebuffer}));
            return true;
        };
        VIDA_TRY(const RecordedVideo recorded, recordVideo(output, film.frames, draw));
        return recorded.ending;
    }
    const auto world = look();
    VIDA_TRY(const view::Image image,
             view::paintImage(*device, camera,
                              [&](const view::Camera& part, const view::Target& target) {
                                  return renderer.draw(world, part, style, target);
                              }));
    VIDA_CHECK(view::savePng(image, output.path));
    if (world->step == opened.world.step + film.stepsBefore) return {};
    return fail("interrupted at step {}", trNumber(world->step));
}

Json describeLenia(const lenia::World& world, std::string_view engine) {
    const auto centre = lenia::centreOf(world);
    return Json::object(
        {{"name", world.name},
         {"width", world.field.size().width},
         {"height", world.field.size().height},
         {"step", world.step},
         {"mass", lenia::massOf(world.field)},
         {"centre", centre ? Json::object({{"x", centre->x}, {"y", centre->y}}) : Json{}},
         {"engine", engine}});
}

}  // namespace vida::cli
