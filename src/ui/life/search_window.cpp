#include "ui/life/search_window.hpp"

#include "base/text.hpp"
#include "life/rules/rule_text.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

std::filesystem::path searchFolder(const Launch& launch) {
    if (launch.settings == nullptr || launch.settings->folder().empty()) return {};
    return launch.settings->folder() / "searches";
}

}  // namespace

SearchWindow::SearchWindow(LifeContext& life)
    : life_{life}, session_{searchFolder(life.shell.launch)} {}

void SearchWindow::close() {
    session_.stop();
    shown_ = false;
}

/// A search that is running keeps its rule, whatever is done to the field meanwhile.
void SearchWindow::chooseSearch() {
    const life::search::SearchPlan& plan = session_.plan();
    if (chosen_ && plan.symmetry == symmetry_ && plan.range.seed == seed_ &&
        (session_.running() || plan.rule == life_.status.rule))
        return;
    const bool wasRunning = session_.running();
    const life::Rule rule = wasRunning ? plan.rule : life_.status.rule;
    const bool goesOn = wasRunning && plan.range.seed == seed_;
    session_.choose(rule, *symmetry_, seed_);
    if (goesOn) session_.start();
    chosen_ = true;
    list_.show({}, rule);
}

bool SearchWindow::draw(const Frame& frame) {
    session_.update(life_.shell.notices);
    if (const auto find = session_.takeFind()) openFind(*find);
    const bool flew = arrive();
    if (!shown_ || !frame.panelsShown) return flew;
    const bool rings = !ringed_.empty() && ringedRevision_ == life_.status.revision;
    if (rings) ringCells(life_, ringed_);

    chooseSearch();
    const auto table = session_.table();
    if (table && std::exchange(listed_, table) != table)
        list_.show(table->lines, session_.plan().rule);
    placeCensusWindow(22, 4);
    bool open = true;
    if (beginWindow("soup search", tr("Soup search"), open, "")) {
        drawSetting();
        if (rings) landmark("find", lastObject_);
        drawFigures();
        if (table && table->results.soups() > 0) drawPages(*table);
    }
    ImGui::End();
    if (!open) close();
    return flew;
}

void SearchWindow::drawSetting() {
    const float width = shareOfLine(3) * 0.85F;
    const bool running = session_.running();
    if (button("search run",
               running ? withIcon(ICON_PAUSE, tr("Pause"))
                       : withIcon(ICON_PLAY, trc("soups", "Search")),
               tr("Run random soups under the field's rule, and count what they leave"), "", width,
               !running)) {
        if (running)
            session_.stop();
        else
            session_.start();
    }
    landmark("searching", running ? "yes" : "no");

    std::vector<Option> symmetries;
    for (const life::search::Symmetry& each : life::search::symmetries())
        symmetries.push_back({std::string{each.name}, std::string{each.name}});
    symmetries[0].label = tr("No symmetry");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - width -
                            ImGui::GetStyle().ItemSpacing.x);
    if (const int picked =
            choice("search symmetry", symmetry_->name, symmetries,
                   tr("The soups' symmetry. C2 and C4 turn, and D2, D4 and D8 "
                      "have mirrors. Symmetric soups leave larger and rarer objects."));
        picked >= 0)
        symmetry_ = &life::search::symmetries()[picked];
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    textBox("search seed", seed_, tr("Seed"),
            tr("What each soup's id begins with. Another seed starts a new search, and this one is "
               "kept."));
}

void SearchWindow::drawFigures() {
    const life::search::SearchTable* table = session_.table().get();
    const std::string rule = printable(life::toString(session_.plan().rule), 40);
    if (table == nullptr || table->results.soups() == 0) {
        wrappedText(session_.running()
                        ? tr("Running the first soups under {}…", rule)
                        : tr("Runs small random soups under {} to their end, and lists what they "
                             "leave, the rarest first.",
                             rule),
                    colours::kDim, Font::Body);
    } else {
        const life::search::SearchResults& results = table->results;
        const float width = shareOfLine(3);
        statistic("soups", tr("Soups"), formatCount(results.soups()), width);
        ImGui::SameLine();
        statistic("kinds found", tr("Kinds of object"), formatCount(results.census.size()), width);
        ImGui::SameLine();
        statistic("soups a second", tr("Soups a second"),
                  session_.running() ? formatAmount(table->soupsPerSecond) : "–", width);
        wrappedText(trn("{} object under {}", "{} objects under {}", results.objects(), rule));
        if (results.explosive()) {
            wrappedText(life::search::explosionNotice(results) + ".", colours::kWarm);
            landmark("explosive");
        }
    }
    if (!session_.problem().empty()) wrappedText(session_.problem(), colours::kBad);
}

void SearchWindow::drawPages(const life::search::SearchTable& table) {
    const life::search::SearchResults& results = table.results;
    const float width = shareOfLine(3);
    const auto tab = [&](Page page, const char* id, const std::string& label, const char* tip) {
        if (page != Page::Objects) ImGui::SameLine();
        if (button(id, label, tip, "", width, page_ == page)) page_ = page;
    };
    tab(Page::Objects, "search objects", tr("Objects"), tr("What the soups have left"));
    tab(Page::LongestLived, "search longest lived", tr("Long-lived"),
        tr("The soups that took longest to settle"));
    tab(Page::Unsettled, "search unsettled",
        tr("Unsettled: {}", formatCount(results.unsettled.size())),
        tr("Soups that did not settle, such as those that grow for ever"));

    if (page_ == Page::Objects) {
        const auto picked = list_.draw(
            tr("Click to open a soup as this appears in it, and again for another. Right-click to "
               "copy the apgcode."),
            [&table] { return table.json(); });
        if (!picked) return;
        const life::CensusLine& line = list_.lines()[*picked];
        if (std::exchange(lastObject_, line.object->apgcode) != line.object->apgcode)
            nextSample_ = 0;
        session_.find(line.soups[nextSample_++ % line.soups.size()], lastObject_);
        return;
    }
    ImGui::BeginChild("soups");
    if (page_ == Page::LongestLived) {
        for (const life::search::LongLivedSoup& soup : results.longestLived)
            drawSoup(soup.id, trn("{} generation", "{} generations", soup.lifespan));
    } else if (results.unsettled.empty()) {
        wrappedText(tr("Every soup has settled so far."));
    } else {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(results.unsettled.size()));
        while (clipper.Step())
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
                drawSoup(results.unsettled[row],
                         life::search::whyUnsettled(results, results.unsettled[row]));
    }
    ImGui::EndChild();
}

void SearchWindow::drawSoup(const std::string& id, const std::string& remark) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float half = ImGui::GetContentRegionAvail().x / 2;
    if (listRow("soup/" + id, remark, "", false,
                tr("Click to open this soup. Right-click to copy its id."), 0, em(1.4F)))
        session_.find(id, "");
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        ImGui::SetClipboardText(id.c_str());
        life_.shell.notices.succeed(tr("Copied {}", printable(id, 60)));
    }
    const float top = corner.y + em(0.15F);
    paintFitted(printable(id), {corner.x, top}, half);
    paintFitted(remark, {corner.x + half, top}, half - em(0.3F),
                {colours::kAccent, Font::Body, 0, 1});
}

void SearchWindow::openFind(const life::search::Find& find) {
    awaited_.reset();
    // It opens at its start and then goes on, so that the timeline leads back.
    const auto goThere = [this, appearance = find.appearance](bool opened) {
        if (!opened || appearance.place.empty()) return;
        life_.send(life::GoTo{appearance.generation}, [this, appearance](bool going) {
            if (going) awaited_ = appearance;
        });
    };
    const auto open = [this, goThere, soup = find.soup](bool hasTab) {
        if (!hasTab) return;
        tab_ = life_.status.frontTab;
        life_.world.ask(goThere, &life::Documents::openOn, soup, life::Topology{},
                        std::filesystem::path{});
    };
    life_.showField();
    // Soups share one tab, beside the user's pattern, until one of them is drawn on.
    if (tab_ == life_.status.frontTab && !life_.status.document.unsaved)
        open(true);
    else
        life_.world.ask(open, &life::Workspace::newTab);
}

bool SearchWindow::arrive() {
    constexpr Coord kSurroundings = 24;
    if (!awaited_ || life_.status.seek) return false;
    const life::search::Appearance appearance = *std::exchange(awaited_, std::nullopt);
    if (life_.status.generation != appearance.generation) return false;
    ringed_ = appearance.place;
    ringedRevision_ = life_.status.revision;
    life_.navigator.fit(ringed_.grown(kSurroundings));
    // To the middle of what this window leaves free.
    if (shown_) life_.navigator.nudge(toPixel({-em(11), 0}));
    return true;
}

}  // namespace vida::ui
