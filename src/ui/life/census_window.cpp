#include "ui/life/census_window.hpp"

#include "ui/widgets/widgets.hpp"

namespace vida::ui {

void CensusWindow::open() {
    close();
    shown_ = awaitingCells_ = true;
    const auto count = [this, request = request_](std::optional<life::CensusSubject> subject) {
        if (request != request_) return;
        awaitingCells_ = false;
        if (!subject) return;
        revision_ = subject->revision;
        worldNumber_ = subject->worldNumber;
        rule_ = subject->cells.rule.value_or(life::Rule{});
        taker_.start(std::move(subject->cells), subject->selection, subject->period);
    };
    life_.world.ask(count, &life::Workspace::prepareCensus);
}

void CensusWindow::close() {
    taker_ = {};
    list_.show({}, {});
    visited_ = {};
    shown_ = awaitingCells_ = false;
    ++request_;
}

CensusWindow::Event CensusWindow::draw(const Frame& frame) {
    if (shown_ && !awaitingCells_ && worldNumber_ != life_.status.document.worldNumber) close();
    const bool counting = taker_.busy();
    taker_.update(life_.shell.notices);
    if (counting && taker_.census()) list_.show(life::linesOf(*taker_.census()), rule_);
    if (shown_ && !awaitingCells_ && !taker_.busy() && !taker_.census()) close();
    if (!shown_ || !frame.panelsShown) return Event::Nothing;
    if (!visited_.empty() && revision_ == life_.status.revision) ringCells(life_, visited_);

    placeCensusWindow(20, 12.5F);
    bool open = true;
    Event event = Event::Nothing;
    if (beginWindow("census", tr("Census"), open, "O")) {
        if (taker_.census())
            event = drawCensus(*taker_.census());
        else
            drawProgress();
    }
    ImGui::End();
    if (!open) close();
    return event;
}

void CensusWindow::drawProgress() const {
    const double share = taker_.progress();
    text(tr("Counting the objects…"), colours::kDim);
    const std::string percent = fmt::format("{:.0f}%", 100 * share);
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, colours::faded(colours::kAccent, 0.6F));
    ImGui::ProgressBar(static_cast<float>(share), {-1, 0}, percent.c_str());
    ImGui::PopStyleColor();
    landmark("census progress", percent);
}

CensusWindow::Event CensusWindow::drawCensus(const life::Census& census) {
    Event event = Event::Nothing;
    const std::size_t objects = census.objects();
    ImGui::AlignTextToFramePadding();
    text(trn("{} object", "{} objects", formatCount(objects)), colours::kText, Font::Strong);
    landmark("objects", std::to_string(objects));
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(8));
    if (button("count again", tr("Count again"),
               tr("Of the selection, or of the whole field as it is now"), "", em(8),
               revision_ != life_.status.revision))
        event = Event::AskedAgain;
    const std::string generation = formatCount(taker_.generation());
    wrappedText(taker_.selection().empty() ? tr("In the field at generation {}.", generation)
                                           : tr("In the selection at generation {}.", generation));
    if (!census.otherCells.isZero())
        wrappedText(trn("{} more cell belongs to nothing that is periodic yet.",
                        "{} more cells belong to nothing that is periodic yet.",
                        formatCount(census.otherCells)),
                    colours::kWarm);
    if (objects == 0) return event;

    const auto picked = list_.draw(tr(
        "Click to fly to the nearest, and again for the next. Right-click to copy the apgcode."));
    if (!picked) return event;
    flyTo(*picked);
    return Event::Flew;
}

void CensusWindow::flyTo(std::size_t entry) {
    constexpr Coord kSurroundings = 20;
    view::Navigator& navigator = life_.navigator;
    visited_ = taker_.visit(entry, navigator.camera().centre.cell);
    navigator.fit(visited_.grown(kSurroundings));
}

}  // namespace vida::ui
