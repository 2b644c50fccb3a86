#pragma once

#include <imgui.h>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "life/render/state_colours.hpp"

namespace vida::ui {

struct SwatchLayout {
    /// Names take room, so more states than this are a grid, and have theirs only as tips.
    int mostListed = 48;
    int gridColumns = 16;
    /// States past this many are left out.
    int mostShown = life::kMaxStates;
    float sideEm = 1.5F;
};

/// A rule's states as small squares that look as they do on the field.
class StateSwatches {
public:
    /// Call it before the others, in each frame.
    void follow(const life::Rule& rule, const view::Theme& theme);

    [[nodiscard]] int states() const { return static_cast<int>(colours_.size()); }
    /// Whether the states have more to go by than their numbers.
    [[nodiscard]] bool named() const { return named_; }
    /// "3 wire", or "State 3".
    [[nodiscard]] const std::string& label(int state) const { return labels_[state]; }
    [[nodiscard]] ImU32 colour(int state) const;

    /// In the current window, with the state's icon if it has one.
    void draw(int state, ImVec2 corner, float side) const;
    /// In its plain colour, with its number.
    void drawNumbered(int state, ImVec2 corner, float side) const;
    /// A control for each state from `first` on, with the landmark "ID/STATE". Returns the one that
    /// was clicked.
    [[nodiscard]] std::optional<int> offer(const std::string& id, int first,
                                           const std::set<int>& marked,
                                           const SwatchLayout& layout = {}) const;

private:
    std::optional<life::Rule> rule_;
    const view::Theme* theme_ = nullptr;
    const Language* language_ = nullptr;
    std::vector<view::Colour> colours_;
    std::vector<life::StateIcon> icons_;
    std::vector<std::string> labels_;
    bool named_ = false;
};

/// In the small font, cut off where it is wider than the box.
void drawCentredText(const std::string& words, ImVec2 corner, ImVec2 size, ImU32 colour);

}  // namespace vida::ui
