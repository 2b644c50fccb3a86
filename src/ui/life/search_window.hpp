#pragma once

#include <memory>
#include <optional>
#include <string>

#include "life/search/search_session.hpp"
#include "ui/life/object_list.hpp"

namespace vida::ui {

/// The soup search: its table as it grows, the longest-lived soups and those that did not settle. A
/// click opens a soup in the field.
class SearchWindow {
public:
    explicit SearchWindow(LifeContext& life);

    void open() { shown_ = true; }
    /// The search stops too.
    void close();
    [[nodiscard]] bool shown() const { return shown_; }
    [[nodiscard]] double idleSeconds() const {
        return session_.busy() || awaited_ ? 0.1 : HUGE_VAL;
    }

    /// Returns whether it moved the camera.
    bool draw(const Frame& frame);

private:
    enum class Page { Objects, LongestLived, Unsettled };

    void chooseSearch();
    void drawSetting();
    void drawFigures();
    void drawPages(const life::search::SearchTable& table);
    void drawSoup(const std::string& id, const std::string& remark);
    void openFind(const life::search::Find& find);
    bool arrive();

    LifeContext& life_;
    life::search::SearchSession session_;
    ObjectList list_{life_, "search", life::CensusOrder::Rarest};
    std::shared_ptr<const life::search::SearchTable> listed_;
    const life::search::Symmetry* symmetry_ = &life::search::symmetries().front();
    std::string seed_ = life::search::kDefaultSeed;
    Page page_ = Page::Objects;
    bool shown_ = false;
    bool chosen_ = false;

    /// Further clicks on one object go through its other soups.
    std::string lastObject_;
    std::size_t nextSample_ = 0;
    std::optional<life::TabId> tab_;
    /// The world is on its way to this.
    std::optional<life::search::Appearance> awaited_;
    Rect ringed_;
    std::uint64_t ringedRevision_ = 0;
};

}  // namespace vida::ui
