#include "show/scene_writer.hpp"

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "life/formats/formats.hpp"

namespace vida::show {
namespace {

std::string quotedForToml(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || (letter >= 0 && letter < ' '))
            quoted += fmt::format("\\u{:04x}", int{letter});
        else
            quoted += letter;
    }
    return quoted + '"';
}

std::string cameraKeys(const ViewOfWorld& world) {
    constexpr double kViewBeforeDive = 16;
    const life::ViewOptions& view = world.view;
    std::string keys;
    if (view.centre) keys += fmt::format("center = [{}, {}]\n", view.centre->x, view.centre->y);
    const double cells = static_cast<double>(world.pictureHeight) / view.zoom.value_or(1);
    if (view.kind == life::ViewKind::Nested && cells < kViewBeforeDive)
        keys += fmt::format("view = {}\ndive = {:.4f}\n", kViewBeforeDive,
                            std::log(kViewBeforeDive / cells) / std::log(view::Dive::kSide));
    else if (view.zoom)
        keys += fmt::format("view = {:.1f}\n", std::clamp(cells, 1.0, 1e12));
    if (view.kind == life::ViewKind::Depth)
        keys += fmt::format("tilt = {:.1f}\norbit = {:.1f}\n", view.tilt.value_or(0),
                            view.orbit.value_or(0));
    return keys;
}

std::string sceneText(const ViewOfWorld& world, const std::filesystem::path& file) {
    std::string text = "\n[[scene]]\n";
    if (!world.pattern) text += fmt::format("world = {}\n", quotedForToml(world.kind));
    if (!file.empty()) text += fmt::format("file = {}\n", quotedForToml(file.filename().string()));
    // A file that names no grid would otherwise get a bounded field.
    if (world.pattern && world.pattern->topology == life::Topology{})
        text += "edges = \"infinite\"\n";
    text += cameraKeys(world);
    if (world.speed) text += fmt::format("speed = {:.6g}\n", std::min(*world.speed, 1e12));
    if (world.view.theme) text += fmt::format("theme = {}\n", quotedForToml(*world.view.theme));
    if (world.pattern && world.view.colour)
        text += fmt::format("color = {}\n", quotedForToml(*world.view.colour));
    if (world.view.tiled) text += "tile = true\n";
    return text + "caption = \"\"\nwait = true\n";
}

/// As "talk-3.rle", beside "talk.toml".
std::filesystem::path unusedSceneFile(const std::filesystem::path& script, std::size_t number,
                                      std::string_view extension) {
    for (std::error_code ignored;; ++number) {
        std::filesystem::path file = script;
        file.replace_filename(fmt::format("{}-{}{}", script.stem().string(), number, extension));
        if (!std::filesystem::exists(file, ignored)) return file;
    }
}

/// Returns the file, or an empty path if the world needs none.
Result<std::filesystem::path> saveSceneWorld(const std::filesystem::path& script,
                                             std::size_t number, const ViewOfWorld& world) {
    std::filesystem::path file;
    if (world.pattern) {
        constexpr std::uint64_t kMostCellsAsRuns = 10'000'000;
        const bool huge = life::populationOf(world.pattern->content) > kMostCellsAsRuns &&
                          std::holds_alternative<life::QuadTree>(world.pattern->content);
        file = unusedSceneFile(script, number, huge ? ".mc" : ".rle");
        VIDA_CHECK(life::checkKeepsBehaviour(*world.pattern, file));
        VIDA_CHECK(life::savePattern(*world.pattern, file));
    } else if (!world.save.empty()) {
        file = unusedSceneFile(script, number, world.saveExtension);
        VIDA_CHECK(writeFile(file, world.save));
    }
    return file;
}

}  // namespace

Result<std::size_t> appendScene(const std::filesystem::path& script, bool afresh,
                                const ViewOfWorld& world, const ThemeCheck& checkTheme) {
    std::string text = "version = 2\n";
    std::size_t number = 1;
    if (!afresh) {
        VIDA_TRY(text, readFile(script, kLargestScriptBytes));
        VIDA_TRY(const std::vector<Scene> scenes, parseShow(text, script, checkTheme));
        number += scenes.size();
    }
    VIDA_TRY(const std::filesystem::path file, saveSceneWorld(script, number, world));
    const bool crlf = text.find("\r\n") != std::string::npos;
    for (const char letter : (text.ends_with('\n') ? "" : "\n") + sceneText(world, file))
        text += crlf && letter == '\n' ? "\r\n" : std::string{letter};

    const Status written =
        parseShow(text, script, checkTheme).and_then([&](const auto& /*scenes*/) {
            return writeFile(script, text);
        });
    if (std::error_code ignored; !written) std::filesystem::remove(file, ignored);
    VIDA_CHECK(written);
    return number;
}

}  // namespace vida::show
