// What a presenter sees and the audience should not: the bar, and the first window while the show
// is in a second.
#include <imgui.h>
#include <algorithm>

#include "ui/show/presenter.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr ImGuiWindowFlags kPresenterWindowFlags = ImGuiWindowFlags_NoDecoration |
                                                   ImGuiWindowFlags_NoMove |
                                                   ImGuiWindowFlags_NoBringToFrontOnFocus;

/// Its first caption, or else whatever it has for a name.
std::string titleOfScene(const show::Scene& scene) {
    std::string title = scene.opening.caption ? scene.opening.caption->title : "";
    for (const show::Shot& move : scene.moves)
        if (title.empty() && move.caption) title = move.caption->title;
    if (!title.empty()) return scene.translated ? tr(title) : title;
    if (scene.otherWorld) return scene.otherWorld->kind;
    const auto* pattern = std::get_if<life::Pattern>(&scene.source);
    return pattern != nullptr ? pattern->description.name : tr("A random field");
}

}  // namespace

std::string Presenter::standing() const {
    const std::uint64_t number = screen_.frame().sceneNumber;
    if (state() == "ended") return tr("The end of the show");
    if (script_.empty()) return tr("Scene {}", number + 1);
    return tr("Scene {} of {}", number % script_.size() + 1, script_.size());
}

void Presenter::drawButtons() {
    const auto add = [this](const char* id, const std::string& label, bool lit = false) {
        const Action& action = *std::ranges::find(actions_, id, &Action::id);
        if (button(id, label, action.label.shown(), action.keys.front(), 0, lit))
            picked_ = action.run;
        ImGui::SameLine();
    };
    add("previous", ICON_LEFT);
    add("next", ICON_RIGHT, state() == "waiting");
    add("pause", paused_ ? ICON_PLAY : ICON_PAUSE, paused_);
    add("blank", tr("Black screen"), blank_);
    add("record", tr("Record a video"), screen_.parts().capture.recording());
    add("take over", tr("Take over"));
    add("second screen", tr("Second screen"), screen_.parts().second != nullptr);
    add("keys", ICON_KEYBOARD);
    add("leave", tr("Leave"));
    ImGui::NewLine();
}

void Presenter::drawBar() {
    const bool onControls = ImGui::GetIO().WantCaptureMouse;
    if (barShown_.due() && !onControls && !keysShown_) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    if (barShown_.due() && !onControls && state() != "ended") return;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y - em(0.5F)}, ImGuiCond_Always, {0.5F, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.7F), em(0.35F)});
    ImGui::Begin("presenter", nullptr, kPresenterWindowFlags | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    ImGui::AlignTextToFramePadding();
    text(standing(), colours::kDim);
    ImGui::SameLine(0, em(0.7F));
    drawButtons();
    ImGui::End();
}

void Presenter::drawPreview(float width) {
    const gl::Texture& picture = screen_.parts().second->picture();
    const Size size = screen_.pictureSize();
    const float shape = static_cast<float>(size.height) / static_cast<float>(size.width);
    const float height =
        std::max(std::min(width * shape, ImGui::GetContentRegionAvail().y - em(9)), 1.0F);
    ImGui::Image(textureId(picture.name()), {height / shape, height}, {0, 1}, {1, 0});
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        colours::kLine);
    landmark("preview");
    ImGui::ProgressBar(static_cast<float>(screen_.frame().progress), {height / shape, em(0.3F)},
                       "");
}

void Presenter::drawSceneList() {
    const std::uint64_t number = screen_.frame().sceneNumber;
    const std::uint64_t lap = number - number % script_.size();
    for (std::size_t i = 0; i < script_.size(); ++i) {
        const bool current = lap + i == number;
        if (listRow(fmt::format("scene/{}", i + 1), current ? "on" : "off",
                    fmt::format("{}   {}", i + 1, titleOfScene(script_[i])), current,
                    tr("Go to this scene"))) {
            setPaused(false);
            move(show::GoTo{lap + i});
        }
        if (current && std::exchange(listed_, number) != number) ImGui::SetScrollHereY();
    }
}

void Presenter::drawConsole() {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    view::clearPicture(screen_.shell().window.framebufferSize(), colours::kPanel.dark, {});
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(display);
    ImGui::Begin("console", nullptr, kPresenterWindowFlags | ImGuiWindowFlags_NoBackground);
    const float width = ImGui::GetContentRegionAvail().x * (script_.empty() ? 1 : 0.72F);
    ImGui::BeginChild("present", {std::max(width, 1.0F), 0});
    text(standing(), colours::kText, Font::Large);
    const auto seconds = static_cast<int>(secondsSince(start_));
    ImGui::SameLine(0, em());
    text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), colours::kDim, Font::Large);
    if (state() == "waiting") {
        ImGui::SameLine(0, em());
        text(tr("Waiting for a click"), colours::kAccent, Font::Large);
    }
    drawPreview(width);
    drawButtons();
    const show::Caption& caption = screen_.frame().caption;
    wrappedText(caption.title, colours::kText, Font::Large);
    wrappedText(caption.note, colours::kDim, Font::Body);
    ImGui::EndChild();
    if (!script_.empty()) {
        ImGui::SameLine(0, em());
        ImGui::BeginChild("scenes");
        drawSceneList();
        ImGui::EndChild();
    }
    ImGui::End();
}

}  // namespace vida::ui
