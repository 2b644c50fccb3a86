#pragma once

#include <imgui.h>
#include <utility>
#include <vector>

#include "ui/widgets/transport.hpp"
#include "weasel/session/session.hpp"

namespace vida::ui {

/// What the parts of the weasel mode share. Commands wait for the end of the frame, so that every
/// part draws the same state.
struct Desk {
    const weasel::WeaselLab& lab;
    std::vector<weasel::WeaselCommand> commands;
    /// For the button that runs a chosen number.
    std::uint64_t chosenGenerations = 50;
    bool everyAncestor = false;

    void send(weasel::WeaselCommand command) { commands.push_back(std::move(command)); }
};

// Each is a file. The cards are given their size.
void drawControls(Desk& desk, const Transport& transport);
void drawLineagesCard(const Desk& desk);
void drawProgenyCard(Desk& desk, ImVec2 size);
void drawAncestorsCard(Desk& desk, ImVec2 size);
void drawCurvesCard(const Desk& desk, ImVec2 size);
void drawOddsCard(const Desk& desk, ImVec2 size);
void drawSweep(Desk& desk);

}  // namespace vida::ui
