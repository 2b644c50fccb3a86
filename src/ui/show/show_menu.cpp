#include "ui/show/show_menu.hpp"

#include <random>

#include "base/shielded.hpp"
#include "base/text.hpp"
#include "show/director.hpp"
#include "show/scene_writer.hpp"
#include "show/script.hpp"

namespace vida::ui {
namespace {

Status checkShowTheme(std::string_view name) {
    VIDA_CHECK(view::findTheme(name));
    return {};
}

bool isShowScript(const std::filesystem::path& path) {
    return lowered(path.extension().string()) == ".toml";
}

Result<show::ViewOfWorld> viewOfWorld(Launch described, Coord pictureHeight) {
    show::ViewOfWorld world{.kind = described.mode,
                            .view = described.view,
                            .pictureHeight = pictureHeight,
                            .speed = described.speed};
    if (world.kind == "life") {
        if (!described.source) return fail("The field is too large to keep as a scene.");
        world.pattern = std::move(std::get<life::Pattern>(*described.source));
        return world;
    }
    VIDA_TRY(const ScenePainterKind* kind, findScenePainter(world.kind));
    if (!kind->saveExtension.empty()) world.save = std::move(described.*kind->save);
    world.saveExtension = kind->saveExtension;
    return world;
}

}  // namespace

ShowMenu::ShowMenu(const Shell& shell, WindowParts& parts, WaitingShow* waiting,
                   std::function<Launch()> describe)
    : shell_{shell}, parts_{parts}, waiting_{waiting}, describe_{std::move(describe)} {
    if (waiting != nullptr) script_ = waiting->file;
}

void ShowMenu::addActions(std::vector<Action>& actions) {
    addWritingActions(actions);
    actions.push_back(
        {.id = "second screen",
         .label = translatable("Show the world on a second screen, or stop"),
         .run = [this] { shell_.notices.check(toggleSecondScreen(parts_.second, shell_.window)); },
         .detail =
             translatable("The audience sees the world, and the panels stay in this window")});
    if (waiting_ != nullptr) {
        // It is what a clicker sends, so while a show waits nothing else has it.
        for (Action& other : actions) std::erase(other.keys, "F5");
        actions.push_back(
            {"resume show", translatable("Resume the show"), {"F5", "~Shift+F5"}, [this] {
                 waiting_->resumed = true;
             }});
        return;
    }
    actions.push_back(
        {.id = "show",
         .label = translatable("Watch the show"),
         .run = [this] { playEndless(); },
         .detail = translatable("Rules and patterns that film themselves. Esc comes back here.")});
    for (const EmbeddedFile& file : embedded::shows()) {
        const std::string name{file.name.substr(0, file.name.rfind('.'))};
        actions.push_back(
            {.id = "show/" + name,
             .label = [name] { return tr("Play the show {}", name); },
             .run = [this, name] { play(name, false); },
             .detail = translatable(
                 "PageDown and PageUp move between its scenes. Esc comes back here.")});
    }
    actions.push_back(
        {.id = "show from file", .label = translatable("Play a show from a file…"), .run = [this] {
             chooseScript(FileDialog::Purpose::Open, tr("Play a show"),
                          [this](const auto& path) { play(path.string(), true); });
         }});
    actions.push_back(
        {.id = "play script",
         .label = [this] { return tr("Play the show {}", script_.filename().string()); },
         .keys = {"Shift+F5"},
         .run = [this] { play(script_.string(), true); },
         .applies = [this] { return !script_.empty(); }});
}

void ShowMenu::addWritingActions(std::vector<Action>& actions) {
    actions.push_back({.id = "new show",
                       .label = translatable("Start a new show with this view…"),
                       .run =
                           [this] {
                               chooseScript(FileDialog::Purpose::Save, tr("Start a new show"),
                                            appendingView(true));
                           },
                       .detail = translatable(
                           "Writes a script whose first scene is the world as you see it now")});
    actions.push_back(
        {.id = "add to show",
         .label = translatable("Add this view to a show…"),
         .run =
             [this] {
                 chooseScript(FileDialog::Purpose::Open, tr("Add a scene to a show"),
                              appendingView(false));
             },
         .detail = translatable("Appends the world as you see it now to a script, as a scene")});
    actions.push_back(
        {.id = "add to script",
         .label = [this] { return tr("Add this view to {}", script_.filename().string()); },
         .keys = {"F6"},
         .run = [this] { appendingView(false)(script_); },
         .applies = [this] { return !script_.empty(); }});
}

void ShowMenu::playEndless() {
    wanted_ = {show::endlessShow(std::random_device{}())};
}

void ShowMenu::play(const std::string& name, bool isFile) {
    auto scenes = show::loadShow(name, checkShowTheme);
    if (!shell_.notices.check(scenes)) return;
    for (const show::Scene& scene : *scenes)
        if (!scene.warning.empty()) shell_.notices.inform(scene.warning);
    if (isFile) script_ = name;
    wanted_ = {show::Playlist{std::move(*scenes), false}, script_};
}

void ShowMenu::chooseScript(FileDialog::Purpose purpose, const char* title,
                            std::function<void(const std::filesystem::path&)> chosen) {
    std::error_code ignored;
    const std::filesystem::path folder =
        script_.has_parent_path() ? script_.parent_path() : std::filesystem::current_path(ignored);
    dialog_.ask({.purpose = purpose,
                 .title = title,
                 .start = purpose == FileDialog::Purpose::Save ? folder / "show.toml" : folder,
                 .offers = isShowScript,
                 .check = [](const std::filesystem::path& path) -> Status {
                     if (isShowScript(path)) return {};
                     return fail("A show's name ends in .toml.");
                 },
                 .chosen = std::move(chosen)});
}

std::function<void(const std::filesystem::path&)> ShowMenu::appendingView(bool afresh) {
    Result<show::ViewOfWorld> view =
        shielded([&] { return viewOfWorld(describe_(), shell_.window.framebufferSize().height); });
    return [this, afresh, seen = std::move(view)](const std::filesystem::path& script) {
        if (shell_.notices.check(seen)) append(script, afresh, *seen);
    };
}

void ShowMenu::append(const std::filesystem::path& script, bool afresh,
                      const show::ViewOfWorld& world) {
    const Result<std::size_t> number =
        shielded([&] { return show::appendScene(script, afresh, world, checkShowTheme); });
    if (!shell_.notices.check(number)) return;
    script_ = script;
    shell_.notices.succeed(tr("This view is now scene {} of {}. F6 adds another.", *number,
                              script.filename().string()));
}

void ShowMenu::mirror(const Frame& frame) {
    if (!parts_.second) return;
    waker_.update(shell_.window);
    if (parts_.second->window().closeRequested() ||
        !shell_.notices.check(parts_.second->mirror(frame.stage)))
        parts_.second.reset();
}

}  // namespace vida::ui
