#pragma once

#include <imgui.h>
#include <utility>
#include <vector>

#include "ui/widgets/transport.hpp"
#include "weasel/session/session.hpp"

namespace vida::ui {

/// What the panels of the weasel mode share. Commands wait for the end of the frame, so that every
/// panel draws the same state.
struct WeaselContext {
    const weasel::Session& session;
    std::vector<weasel::Command> commands;
    /// For the button that runs a chosen number.
    std::uint64_t chosenGenerations = 50;
    bool everyAncestor = false;

    void send(weasel::Command command) { commands.push_back(std::move(command)); }
};

// Each is a file. The cards are given their size.
void drawControls(WeaselContext& context, const Transport& transport);
void drawLineagesCard(const WeaselContext& context);
void drawProgenyCard(WeaselContext& context, ImVec2 size);
void drawAncestorsCard(WeaselContext& context, ImVec2 size);
void drawCurvesCard(const WeaselContext& context, ImVec2 size);
void drawOddsCard(const WeaselContext& context, ImVec2 size);
void drawSweep(WeaselContext& context);

}  // namespace vida::ui
