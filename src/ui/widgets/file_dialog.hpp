#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "base/folder_listing.hpp"
#include "base/geometry.hpp"
#include "base/system/child_process.hpp"
#include "base/translation.hpp"

namespace vida::ui {

/// The window goes on while a dialog is open, so whoever saves has to allow for this.
inline constexpr const char* kReplacedBeforeSaving =
    translatable("Nothing was saved: what the dialog was opened for has since been replaced.");

/// Asks for a file or a folder while the window keeps running: through zenity or kdialog where one
/// works, and otherwise in a browser of its own.
class FileDialog {
public:
    enum class Purpose { Open, Save, Folder };
    struct Request {
        Purpose purpose = Purpose::Open;
        std::string title;
        /// The folder to start in; for saving, a file in it, whose extension a bare name gets.
        std::filesystem::path start;
        /// The files that the browser lists.
        std::function<bool(const std::filesystem::path&)> offers;
        /// For saving: why a name will not do.
        std::function<Status(const std::filesystem::path&)> check;
        /// Called from `poll` or `draw`, unless the user cancels.
        std::function<void(const std::filesystem::path&)> chosen;
    };

    /// Does nothing while another request is open.
    void ask(Request request);
    [[nodiscard]] bool open() const { return request_.has_value(); }
    /// Call once a frame, even while it is not drawn. Returns whether the desktop's dialog has just
    /// ended, other than by being cancelled.
    bool poll();
    /// The browser appears in the middle of `stage`.
    void draw(const Rect& stage);
    [[nodiscard]] double idleSeconds() const;

private:
    void drawBrowser(const Rect& stage);
    void drawItems();
    void enter(const std::filesystem::path& folder);
    /// `confirmed` if the user has agreed to replace that very file.
    void choose(std::filesystem::path path, bool confirmed);

    std::optional<Request> request_;
    std::optional<ChildProcess> desktop_;

    std::filesystem::path folder_;
    std::vector<FolderItem> items_;
    std::string name_;
    std::string problem_;
    /// The file that a second press of the button replaces.
    std::filesystem::path replacing_;
    bool allFiles_ = false;
    bool focusName_ = false;
};

}  // namespace vida::ui
