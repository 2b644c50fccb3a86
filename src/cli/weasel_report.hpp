#pragma once

#include <string>

#include "cli/json.hpp"
#include "weasel/model/forecast.hpp"
#include "weasel/model/lineage.hpp"
#include "weasel/model/sweep.hpp"

namespace vida::cli {

// What `vida weasel` reports, as members of a JSON object and as text.

void addRace(Json& report, const weasel::Race& race, const weasel::Experiment& experiment);
void addTheory(Json& report, const weasel::Experiment& experiment,
               const Result<weasel::Forecast>& theory);
void addTrials(Json& report, const weasel::TrialSummary& summary);
Json describeSweep(const weasel::Sweep& sweep);

void printRaceHeading();
/// One line for the present generation.
void printRaceRow(const weasel::Race& race, const weasel::Experiment& experiment);
void printTheory(const weasel::Experiment& experiment, const Result<weasel::Forecast>& theory);
void printTrials(const weasel::TrialSummary& summary);
void printSweep(const weasel::Sweep& sweep);

}  // namespace vida::cli
