#pragma once

#include <imgui.h>
#include <cstdint>
#include <string>
#include <utility>

#include "ui/shell/runner_link.hpp"
#include "ui/widgets/chart.hpp"
#include "weasel/session/session.hpp"

namespace vida::ui {

/// What the panels of the weasel mode share.
struct WeaselContext {
    RunnerLink<weasel::Session> world;
    /// As last edited. They run ahead of the status, so that one edit never undoes another.
    weasel::Parameters parameters = status().parameters;
    /// For the button that runs a chosen number.
    std::uint64_t chosenGenerations = 50;
    bool everyAncestor = false;
    /// As Mode::takeWantedAction.
    std::string wantedAction;

    [[nodiscard]] const weasel::SessionStatus& status() const { return world.status(); }
    void send(weasel::Command command) { world.send(std::move(command)); }
    void setParameters(const weasel::Parameters& edited) {
        parameters = edited;
        send(weasel::SetParameters{edited});
    }
};

// Each is a file. The cards are given their size.
void drawControls(WeaselContext& context);
/// Run, step, replay and a new race, which leave room on their line for `others`.
void drawRaceButtons(WeaselContext& context, int others);
void drawLineagesCard(const WeaselContext& context);
void drawProgenyCard(WeaselContext& context, ImVec2 size);
void drawAncestorsCard(WeaselContext& context, ImVec2 size);
void drawCurvesCard(const WeaselContext& context, ImVec2 size,
                    Chart::Weight weight = Chart::Weight::Usual);
void drawOddsCard(const WeaselContext& context, ImVec2 size, bool large = false);
/// The race alone, in large letters, in the whole of the current window.
void drawProjectedRace(WeaselContext& context);
void drawSweep(WeaselContext& context);

}  // namespace vida::ui
