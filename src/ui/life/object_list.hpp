#pragma once

#include <functional>
#include <map>
#include <optional>

#include "life/analysis/census_table.hpp"
#include "life/session/clip.hpp"
#include "ui/life/context.hpp"

namespace vida::ui {

/// A census with pictures, which can be sorted, filtered by kind and exported.
class ObjectList {
public:
    /// A row's landmark is "ID/APGCODE".
    ObjectList(LifeContext& life, std::string id, life::CensusOrder order)
        : life_{life}, id_{std::move(id)}, order_{order} {}

    void show(std::vector<life::CensusLine> lines, const life::Rule& rule);
    [[nodiscard]] const std::vector<life::CensusLine>& lines() const { return lines_; }
    /// Fills the rest of the window. Returns the index of a line that was clicked. If `json` is
    /// set, it gives what an export to a .json file writes.
    std::optional<std::size_t> draw(const char* clickTip,
                                    const std::function<std::string()>& json = {});

private:
    void drawControls(const std::function<std::string()>& json);
    bool drawLine(const life::CensusLine& line, const char* clickTip);
    void askToExport(std::string json);

    LifeContext& life_;
    std::string id_;
    life::CensusOrder order_;
    std::optional<life::ObjectKind> only_;
    life::Rule rule_;
    std::vector<life::CensusLine> lines_;
    std::vector<std::size_t> shown_;
    /// Rows keep their places while the pointer is on them, so that a click hits what it aims at.
    std::optional<std::vector<life::CensusLine>> waiting_;
    bool pointedAt_ = false;
    std::map<std::string, life::Sketch> thumbnails_;
};

/// Puts the next window at the right of the screen, clear of the bars and of the search.
void placeCensusWindow(float widthEm, float roomBelowEm);

/// A circle round some cells of the field.
void ringCells(const LifeContext& life, const Rect& cells);

}  // namespace vida::ui
