#pragma once

#include <cstddef>
#include <optional>

#include "life/session/table_editing.hpp"
#include "ui/life/context.hpp"
#include "ui/life/state_swatches.hpp"

namespace vida::ui {

/// The rows of the running rule's table as pictures. Every change acts on the running field.
class TableWindow {
public:
    explicit TableWindow(LifeContext& life) : life_{life} {}

    /// Null unless the running rule has one.
    [[nodiscard]] const life::StateTable* table() const;
    [[nodiscard]] bool shown() const { return shown_; }
    void toggle() { shown_ = !shown_; }
    void draw(const Frame& frame);
    void askToSave();

private:
    /// An input of a row, or one past them for its result.
    struct Place {
        std::size_t row = 0;
        std::size_t place = 0;
    };

    void drawButtons(const life::StateTable& table);
    void drawCards(const life::StateTable& table);
    void drawCard(const life::StateTable& table, std::size_t index, ImVec2 corner, ImVec2 size);
    void drawChoices(const life::StateTable& table);
    /// `chosen` is the row to show as chosen once the edit has been made.
    void send(const life::TableEdit& edit, std::size_t chosen);

    LifeContext& life_;
    StateSwatches swatches_;
    bool shown_ = false;
    bool madeRoom_ = false;
    std::size_t chosen_ = 0;
    Place editing_;
    bool opensChoices_ = false;
    std::optional<std::size_t> scrollTo_;
    std::optional<std::size_t> lastFired_;
};

}  // namespace vida::ui
