#include "ui/widgets/file_dialog.hpp"

#include <algorithm>
#include <cmath>

#include "base/system/system.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_DIALOG_UP "\uf062"
#define ICON_DIALOG_HOME "\uf015"
#define ICON_DIALOG_FOLDER "\uf07b"
#define ICON_DIALOG_FILE "\uf016"

namespace vida::ui {
namespace {

using Purpose = FileDialog::Purpose;

/// The commands to try, the desktop's own first.
std::vector<std::vector<std::string>> dialogCommands(const FileDialog::Request& request) {
    const bool saving = request.purpose == Purpose::Save;
    const bool folder = request.purpose == Purpose::Folder;
    const std::string start = (saving ? request.start : request.start / "").string();
    std::vector<std::string> zenity{"zenity", "--file-selection", "--title=" + request.title,
                                    "--filename=" + start};
    if (saving) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
    if (folder) zenity.emplace_back("--directory");
    const std::vector<std::string> kdialog{"kdialog", "--title", request.title,
                                           saving   ? "--getsavefilename"
                                           : folder ? "--getexistingdirectory"
                                                    : "--getopenfilename",
                                           start};
    const std::string desktop = environmentVariable("XDG_CURRENT_DESKTOP").value_or("");
    if (desktop.find("KDE") != std::string::npos) return {kdialog, zenity};
    return {zenity, kdialog};
}

std::filesystem::path homeFolder() {
    const std::filesystem::path home = vida::homeFolder();
    return home.empty() ? "/" : home;
}

}  // namespace

void FileDialog::ask(Request request) {
    if (request_) return;
    request_ = std::move(request);
    const bool saving = request_->purpose == Purpose::Save;
    std::filesystem::path folder = saving ? request_->start.parent_path() : request_->start;
    if (std::error_code error; !std::filesystem::is_directory(folder, error)) folder = homeFolder();
    name_ = saving ? request_->start.filename().string() : "";
    enter(folder);
    for (const std::vector<std::string>& command : dialogCommands(*request_)) {
        if (auto child = ChildProcess::start(command)) {
            desktop_.emplace(std::move(*child));
            return;
        }
    }
}

void FileDialog::draw(const Rect& stage) {
    if (request_ && !desktop_) drawBrowser(stage);
}

double FileDialog::idleSeconds() const {
    return desktop_ ? 0.1 : HUGE_VAL;
}

/// Where the program fails, or its answer will not do, the browser takes over.
bool FileDialog::poll() {
    constexpr int kCancelled = 1;
    if (!desktop_ || !desktop_->ended()) return false;
    ChildProcess::Ending ending = desktop_->wait();
    desktop_.reset();
    // GTK ends with the same status when it has no display.
    if (ending.status == kCancelled && ending.errors.find("open display") == std::string::npos) {
        request_.reset();
        return false;
    }
    if (ending.output.ends_with('\n')) ending.output.pop_back();
    if (ending.status != 0 || ending.output.empty()) return true;
    const std::filesystem::path path = ending.output;
    enter(path.parent_path());
    name_ = path.filename().string();
    choose(path, true);
    return true;
}

void FileDialog::enter(const std::filesystem::path& folder) {
    auto items = listFolder(folder, [this](const std::filesystem::path& file) {
        return request_->purpose != Purpose::Folder &&
               (allFiles_ || !request_->offers || request_->offers(file));
    });
    problem_ = items ? "" : items.error().message;
    replacing_.clear();
    focusName_ = true;
    if (!items) return;
    items_ = std::move(*items);
    folder_ = folder.lexically_normal();
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
}

void FileDialog::choose(std::filesystem::path path, bool confirmed) {
    std::error_code error;
    const Purpose purpose = request_->purpose;
    const bool isFolder = std::filesystem::is_directory(path, error);
    if (isFolder && purpose != Purpose::Folder) {
        name_.clear();
        return enter(path);
    }
    focusName_ = true;
    if (purpose == Purpose::Save) {
        if (!path.has_extension()) {
            path += request_->start.extension();
            confirmed = false;
        }
        if (const Status fits = request_->check ? request_->check(path) : Status{}; !fits) {
            problem_ = fits.error().message;
            return;
        }
        if (!confirmed && std::filesystem::exists(path, error) &&
            std::exchange(replacing_, path) != path) {
            problem_ = tr("{} exists already.", path.filename().string());
            return;
        }
    } else if (purpose == Purpose::Folder ? !isFolder : !std::filesystem::exists(path, error)) {
        problem_ = purpose == Purpose::Folder ? tr("There is no folder called {}.", path.string())
                                              : tr("There is no file called {}.", path.string());
        return;
    }
    std::exchange(request_, std::nullopt)->chosen(path.lexically_normal());
}

void FileDialog::drawBrowser(const Rect& stage) {
    centreNextWindow(stage, {36, 28});
    bool stays = !escapePressed();
    beginWindow("files", request_->title, stays, "Escape");
    const Purpose purpose = request_->purpose;
    if (button("dialog up", ICON_DIALOG_UP, tr("The folder above"), "", em(2)))
        enter(folder_.parent_path());
    ImGui::SameLine();
    if (button("dialog home", ICON_DIALOG_HOME, tr("Your home folder"), "", em(2)))
        enter(homeFolder());
    ImGui::SameLine();
    text(printable(folder_.string(), 200), colours::kDim);
    landmark("dialog folder", folder_.string());

    ImGui::BeginChild("items", {0, -em(6.2F)}, true);
    drawItems();
    ImGui::EndChild();
    if (!request_) return ImGui::End();

    caption(tr("Name"));
    if (std::exchange(focusName_, false)) focusNextBox();
    bool accepted =
        textBox("dialog name", name_, tr("A name, or a whole path"),
                tr("A name in this folder, or a whole path; ~/ is your home folder"), "Enter",
                ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemEdited() && !accepted) {
        replacing_.clear();
        problem_.clear();
    }
    const char* verb = !replacing_.empty()        ? tr("Replace")
                       : purpose == Purpose::Save ? tr("Save")
                       : purpose == Purpose::Open ? tr("Open")
                                                  : tr("Choose");
    if (purpose == Purpose::Open && checkbox("all files", tr("All files"), allFiles_,
                                             tr("Also list files with other extensions")))
        enter(folder_);
    if (purpose == Purpose::Open) ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetWindowContentRegionMax().x - em(11.4F));
    if (button("dialog cancel", tr("Cancel"), tr("Close this, and change nothing"), "Escape",
               em(5.5F)))
        stays = false;
    ImGui::SameLine();
    accepted =
        button("dialog accept", verb,
               replacing_.empty() ? request_->title : tr("Write over the file that is there"),
               "Enter", em(5.5F), true) ||
        accepted;
    wrappedText(problem_, replacing_.empty() ? colours::kBad : colours::kWarm);
    landmark("dialog problem", problem_);
    ImGui::End();

    if (!stays)
        request_.reset();
    else if (accepted)
        choose(name_.starts_with("~/") ? homeFolder() / name_.substr(2) : folder_ / name_, false);
}

void FileDialog::drawItems() {
    std::optional<FolderItem> picked;
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(items_.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const FolderItem& item = items_[row];
            ImGui::PushID(row);
            if (listRow("item/" + item.name, "", "", item.name == name_,
                        item.folder ? tr("Double-click to go into it")
                                    : tr("Double-click to choose it"),
                        ImGuiSelectableFlags_AllowDoubleClick))
                picked = item;
            ImGui::PopID();

            ImGui::SameLine(em(0.9F));
            text(item.folder ? ICON_DIALOG_FOLDER : ICON_DIALOG_FILE,
                 item.folder ? colours::kWarm : colours::kDim);
            ImGui::SameLine(em(2.3F));
            paintFitted(printable(item.name), ImGui::GetCursorScreenPos(),
                        ImGui::GetContentRegionAvail().x);
            ImGui::Dummy({0, em()});
        }
    }
    if (items_.empty()) text(tr("Nothing to show here"), colours::kDim);
    if (!picked) return;
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (!picked->folder || request_->purpose != Purpose::Save) name_ = picked->name;
    replacing_.clear();
    problem_.clear();
    if (twice && picked->folder) {
        if (request_->purpose != Purpose::Save) name_.clear();
        enter(folder_ / picked->name);
    } else if (twice) {
        choose(folder_ / picked->name, false);
    }
}

}  // namespace vida::ui
