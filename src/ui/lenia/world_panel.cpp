// The world's size, edges, engine and look; and opening and saving.
#include <algorithm>
#include <filesystem>

#include "ui/lenia/context.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class LeniaWorldPanel final : public LeniaPanel {
public:
    using LeniaPanel::LeniaPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"open", translatable("Open a world or a catalogue"), {"Ctrl+O"}, [this] {
                               askToOpen();
                           }});
        actions.push_back(
            {"save", translatable("Save the world"), {"Ctrl+S"}, [this] { askToSave(); }});
        actions.push_back(section_.revealAction());
        const std::size_t first = actions.size();
        actions.push_back(
            {"next theme", translatable("Next theme"), {"T"}, [this] {
                 const auto themes = view::themes();
                 setTheme(themes[(lenia_.style.theme - themes.data() + 1) % std::ssize(themes)]);
             }});
        for (const view::Theme& theme : view::themes())
            actions.push_back({fmt::format("theme/{}", theme.name),
                               [&theme] { return tr("Theme: {}", tr(theme.name)); },
                               {},
                               [this, &theme] { setTheme(theme); }});
        actions.push_back({"dots", translatable("Hide or show the dots"), {"G"}, [this] {
                               lenia_.style.grid = !lenia_.style.grid;
                           }});
        groupActions(actions, first, ActionGroup::View);
    }

    void drawPanel() override {
        const Size size = lenia_.world().field.size();
        if (section_.draw(fmt::format("{}×{}", size.width, size.height))) {
            drawShape();
            drawEngine();
            drawLook();
        }
        ImGui::Separator();
        const float width = shareOfLine(3);
        if (button("open", tr("Open"), tr("Open a saved world, or Bert Chan's catalogue"), "Ctrl+O",
                   width))
            askToOpen();
        ImGui::SameLine();
        if (button("save", tr("Save"), tr("Save the world; a name in .json saves it as a creature"),
                   "Ctrl+S", width))
            askToSave();
        ImGui::SameLine();
        if (button("clear", tr("Clear"), tr("Clear the world"), "C", width))
            lenia_.send(lenia::Clear{});
    }

private:
    void setTheme(const view::Theme& theme) {
        lenia_.style.theme = &theme;
        setLightPanels(theme.light());
    }

    void drawShape() {
        constexpr std::array<Size, 7> kSizes{{{128, 128},
                                              lenia::kWatchingSize,
                                              {256, 256},
                                              {512, 384},
                                              {1024, 1024},
                                              {2048, 2048},
                                              {4096, 4096}}};
        const lenia::World& world = lenia_.world();
        const auto nameOfSize = [](Size size) {
            return fmt::format("{}×{}", size.width, size.height);
        };
        std::vector<Option> sizes;
        for (const Size size : kSizes) sizes.push_back({nameOfSize(size), nameOfSize(size)});
        caption(tr("Size"));
        const std::string current = nameOfSize(world.field.size());
        if (const int picked =
                choice("size", current, sizes, tr("The middle of the world is kept"), {}, current);
            picked >= 0)
            lenia_.send(lenia::Reshape{kSizes[picked], world.edges});

        const std::array<Option, 2> edges{{{"wrap", tr("wrap")}, {"wall", tr("wall")}}};
        caption(tr("Edges"));
        if (const int picked = choice("edges", edges[world.edges == lenia::Edges::Wrap ? 0 : 1].id,
                                      edges, tr("Whether the edges join or are walls"));
            picked >= 0)
            lenia_.send(lenia::Reshape{world.field.size(),
                                       picked == 0 ? lenia::Edges::Wrap : lenia::Edges::Wall});
    }

    void drawEngine() {
        const lenia::SessionStatus& status = lenia_.status();
        std::vector<Option> engines{
            {std::string{lenia::kAutoEngine},
             status.wantedEngine == lenia::kAutoEngine ? "auto: " + status.engine : "auto"}};
        for (const std::string& name : engineNames_) engines.push_back({name, name});
        caption(tr("Engine"));
        if (const int picked =
                choice("engine", status.wantedEngine, engines, tr("What computes the steps"));
            picked >= 0)
            lenia_.send(lenia::SetEngine{engines[picked].id});
    }

    void drawLook() {
        std::vector<Option> themes;
        for (const view::Theme& theme : view::themes())
            themes.push_back({std::string{theme.name}, tr(theme.name)});
        caption(tr("Theme"));
        if (const int picked = choice("theme", lenia_.style.theme->name, themes,
                                      tr("The colours of the field"), "T");
            picked >= 0)
            setTheme(view::themes()[picked]);
        checkbox("dots", tr("Dots"), lenia_.style.grid,
                 tr("A lattice on the ground, which shows the camera's motion"));
        ImGui::SameLine();
        checkbox("tiled", tr("Repeat"), lenia_.style.tiled,
                 tr("Show a world whose edges join side by side with itself"));
    }

    void sendAbout(const std::filesystem::path& file, const lenia::Command& command) {
        lenia_.mapShown = false;
        lenia_.send(command, [this, file](bool worked) {
            if (worked) lastFile_ = file;
        });
    }

    [[nodiscard]] std::filesystem::path lastFile() const {
        std::error_code error;
        return std::filesystem::absolute(lastFile_, error);
    }

    void askToOpen() {
        lenia_.dialog.ask(
            {.title = tr("Open a world or a catalogue"),
             .start = lastFile().parent_path(),
             .chosen = [this](const auto& file) { sendAbout(file, lenia::Open{file}); }});
    }

    /// It never offers the name of a catalogue that was opened, which one creature would replace.
    void askToSave() {
        const auto save = [this, world = lenia_.status().worldNumber](const auto& file) {
            if (world != lenia_.status().worldNumber)
                return lenia_.shell.notices.complain(tr(kReplacedBeforeSaving));
            sendAbout(file, lenia::Save{file});
        };
        lenia_.dialog.ask({.purpose = FileDialog::Purpose::Save,
                           .title = tr("Save the world"),
                           .start = lastFile().replace_extension(".lenia"),
                           .chosen = save});
    }

    Section section_{"World", translatable("World"),
                     translatable("Its size, its edges, the engine and the colours"), false};
    std::vector<std::string> engineNames_ = lenia::usableEngines({lenia_.shell.resources.device});
    std::filesystem::path lastFile_ = "world.lenia";
};

}  // namespace

std::unique_ptr<LeniaPanel> makeLeniaWorldPanel(LeniaContext& context) {
    return std::make_unique<LeniaWorldPanel>(context);
}

}  // namespace vida::ui
