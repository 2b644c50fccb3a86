// Saving and opening worlds, parameters and statistics.
#include <filesystem>

#include "ui/ecosystem/context.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class FilesPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"open", translatable("Open a world or parameters"), {"Ctrl+O"}, [this] {
                               askToOpen();
                           }});
        actions.push_back(
            {"save", translatable("Save the world"), {"Ctrl+S"}, [this] { askToSaveWorld(); }});
        actions.push_back(
            {"save parameters", translatable("Save the parameters as TOML"), {}, [this] {
                 askToSaveParameters();
             }});
        actions.push_back({"export history", translatable("Export the history as CSV"), {}, [this] {
                               askToExport();
                           }});
    }

    void drawPanel() override {
        ImGui::Separator();
        const float width = shareOfLine(4);
        if (button("open", tr("Open"), tr("Open a saved world, or parameters in TOML"), "Ctrl+O",
                   width))
            askToOpen();
        ImGui::SameLine();
        if (button("save", tr("Save"), tr("Save the whole world"), "Ctrl+S", width))
            askToSaveWorld();
        ImGui::SameLine();
        if (button("toml", "TOML", tr("Save the parameters"), "", width)) askToSaveParameters();
        ImGui::SameLine();
        if (button("csv", "CSV", tr("Export the history behind the charts"), "", width))
            askToExport();
    }

    void drawOverlays(const Frame& frame) override {
        if (!frame.droppedFiles.empty()) context_.send(ecosystem::Open{frame.droppedFiles.front()});
        context_.dialog.draw(frame.stage);
    }

private:
    /// Where the next dialog starts.
    [[nodiscard]] std::filesystem::path lastFile() const {
        std::error_code error;
        return std::filesystem::absolute(lastFile_, error);
    }

    void sendAbout(const std::filesystem::path& file, const ecosystem::Command& command) {
        context_.send(command, [this, file](bool worked) {
            if (worked) lastFile_ = file;
        });
    }

    void askToOpen() {
        context_.dialog.ask({.title = tr("Open a world, or parameters in TOML"),
                             .start = lastFile().parent_path(),
                             .chosen = [this](const std::filesystem::path& file) {
                                 sendAbout(file, ecosystem::Open{file});
                             }});
    }

    void askToSave(const char* title, const char* extension) {
        const auto save = [this, world = context_.status().worldNumber](const auto& file) {
            if (world != context_.status().worldNumber)
                return context_.shell.notices.complain(tr(kReplacedBeforeSaving));
            sendAbout(file, ecosystem::Save{file});
        };
        context_.dialog.ask({.purpose = FileDialog::Purpose::Save,
                             .title = title,
                             .start = lastFile().replace_extension(extension),
                             .chosen = save});
    }

    void askToSaveWorld() { askToSave(tr("Save the world"), ".eco"); }
    void askToSaveParameters() { askToSave(tr("Save the parameters as .toml"), ".toml"); }
    void askToExport() { askToSave(tr("Export the history as .csv"), ".csv"); }

    std::filesystem::path lastFile_ = "ecosystem.eco";
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeFilesPanel(EcosystemContext& context) {
    return std::make_unique<FilesPanel>(context);
}

}  // namespace vida::ui
