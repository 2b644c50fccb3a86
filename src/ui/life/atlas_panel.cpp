// The atlas: the window tiled with the rule and its neighbours. A click adopts one.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/rule_text.hpp"
#include "life/running/atlas_run.hpp"
#include "life/session/rule_editing.hpp"
#include "simulation/runner.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_ATLAS_RESTART "\uf0e2"

namespace vida::ui {
namespace {

using life::Atlas;

class AtlasPanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"atlas", translatable("Atlas of neighbouring rules"), {"A"}, [this] {
                               life_.toggleStage(Stage::Atlas);
                           }});
    }

    [[nodiscard]] bool takesStage() const override { return life_.stage == Stage::Atlas; }

    [[nodiscard]] double idleSeconds() const override {
        return takesStage() && run_ ? run_->idleSeconds() : HUGE_VAL;
    }

    [[nodiscard]] bool caughtUp() const override {
        return !takesStage() || !run_ || run_->caughtUp();
    }

    void drawOverlays(const Frame& frame) override {
        if (!takesStage()) return rule_.reset();
        if (!run_ && !startRunner()) return life_.showField();
        // The limit matters only where there was no thread for the tiles.
        run_->update(frame.elapsedSeconds, Stop::after(0.005));
        if (!rule_) group_ = life::nearestVariantGroup(status_.rule);
        if (rule_ != status_.rule) start(rule_ ? patch_ : randomPatch());

        const std::vector<life::AtlasTile>& tiles = run_->status();
        const ImVec2 corner = toPoint({frame.stage.x, frame.stage.y});
        ImGui::SetNextWindowPos(corner);
        ImGui::SetNextWindowSize(toPoint({frame.stage.width, frame.stage.height}));
        ImGui::Begin("atlas", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        // Until the first tiles come, there is nothing to lay out.
        if (tiles.empty()) return ImGui::End();
        layOut(frame);
        std::optional<life::Rule> adopted;
        for (std::size_t i = 0; i < tiles.size(); ++i)
            if (drawTile(tiles[i], places_[i])) adopted = tiles[i].rule;
        drawControls(places_.back());
        ImGui::End();
        if (adopted) life_.send(life::SetRule{*adopted});
        if (escapePressed() && !ImGui::GetIO().WantTextInput) life_.showField();
    }

    void update(const Frame& /*frame*/) override {
        if (!takesStage() || !run_ || places_.empty()) return;
        if (const bool running = status_.playback.running();
            std::exchange(running_, running) != running)
            run_->send(simulation::SetRunning{running});
        if (const Size size = places_.front().size(); std::exchange(tileSize_, size) != size)
            run_->send(life::SetTileSize{size});
    }

    Status drawScene(const Frame& frame) override {
        if (!takesStage() || !run_) return {};
        view::clearPicture(frame.picture, view::themes().front().outside, {});
        const std::vector<life::AtlasTile>& tiles = run_->status();
        for (std::size_t i = 0; i < std::min(tiles.size(), places_.size()); ++i) {
            const Rect& place = places_[i];
            if (place.empty() || !tiles[i].picture) continue;
            VIDA_CHECK(view_.draw(*tiles[i].picture,
                                  life::AtlasRun::cameraFor(tiles[i].rule, place.size()),
                                  {.theme = life_.style.theme, .grid = false},
                                  {0, {place.x, frame.picture.height - place.bottom()}}));
        }
        return {};
    }

private:
    using Runner = simulation::Runner<life::AtlasRun>;

    bool startRunner() {
        Result<Runner> started =
            Runner::start(life_.shell.runnerOptions(), life_.shell.notices,
                          [](const simulation::Surroundings& around) {
                              return std::make_unique<life::AtlasRun>(around.notices);
                          });
        if (started) run_ = std::move(*started);
        return life_.shell.notices.check(started);
    }

    life::Field randomPatch() { return life::Soup{0.45, ++seed_}.field(Atlas::kPatchSize); }

    void startFromView() {
        const glm::dvec2 middle = view::Position::centreOf(life_.navigator.stage()).from({});
        life_.world.ask(
            [this](life::Field patch) { start(std::move(patch)); }, &life::Workspace::cellsIn,
            Rect::centred(Atlas::kPatchSize).moved(life_.navigator.camera().cellAt(middle)));
    }

    void start(life::Field patch) {
        patch_ = std::move(patch);
        rule_ = status_.rule;
        if (group_ >= life::variantGroups(status_.rule).size()) group_ = 0;
        run_->send(life::StartAtlas{status_.rule, patch_, group_}, [this](bool opened) {
            if (!opened) life_.showField();
        });
    }

    /// One place for each tile's picture, and a last one for the controls.
    void layOut(const Frame& frame) {
        const auto count = static_cast<Coord>(run_->status().size()) + 1;
        const auto gap = static_cast<Coord>(toPixel({em(0.5F), 0}).x);
        const auto label = static_cast<Coord>(toPixel({em(2.2F), 0}).x);
        const Rect room = frame.stage.grown(-gap);
        Coord columns = 1;
        Coord width = 0;
        for (Coord tried = 1; tried <= count; ++tried) {
            const Coord height = room.height / ceilDiv(count, tried) - gap - label;
            const Coord fits = std::min(room.width / tried - gap, height * Atlas::kFieldSize.width /
                                                                      Atlas::kFieldSize.height);
            if (fits > width) std::tie(columns, width) = std::pair{tried, fits};
        }
        const Size picture{width, width * Atlas::kFieldSize.height / Atlas::kFieldSize.width};
        const Size pitch{picture.width + gap, picture.height + label + gap};
        const Point first{
            room.x + (room.width - columns * pitch.width + gap) / 2,
            room.y + (room.height - ceilDiv(count, columns) * pitch.height + gap) / 2};
        places_.clear();
        for (Coord i = 0; i < count; ++i)
            places_.push_back(Rect::at(
                first + Point{i % columns * pitch.width, i / columns * pitch.height}, picture));
    }

    /// Returns whether it was clicked.
    static bool drawTile(const life::AtlasTile& tile, const Rect& place) {
        constexpr std::array kBehaviourColours{colours::kDim, colours::kGood, colours::kWarm,
                                               colours::kAccent};
        const ImVec2 from = toPoint({place.x, place.y});
        const ImVec2 to = toPoint({place.right(), place.bottom()});
        const std::string ruleText = toString(tile.rule);
        const life::NamedRule* named = life::findNamedRule(tile.rule);
        const std::string behaviour{tile.behaviour ? nameOf(*tile.behaviour) : "…"};
        const bool current = tile.change.empty();

        ImGui::SetCursorScreenPos(from);
        const bool clicked = hotspot(("atlas/" + ruleText).c_str(), behaviour,
                                     {to.x - from.x, to.y - from.y + em(2.2F)},
                                     current ? tr("The rule that the field is running")
                                             : tr("Adopt {} and see its neighbours", ruleText));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImU32 frame = current                  ? colours::kAccent
                            : ImGui::IsItemHovered() ? colours::kText
                                                     : colours::kLine;
        list.AddRect({from.x - 1, from.y - 1}, {to.x + 1, to.y + 1}, frame, 0, 0,
                     current ? em(0.12F) : 1);

        list.PushClipRect({from.x, to.y}, {to.x, to.y + em(2.4F)}, true);
        list.AddText(font(Font::Strong), em(), {from.x, to.y + em(0.2F)},
                     current ? colours::kAccent : colours::kText, ruleText.c_str());
        ImGui::PushFont(font(Font::Small));
        const std::string change = current ? tr("now") : tile.change;
        const std::string detail =
            named != nullptr ? fmt::format("{}  {}", change, named->name) : change;
        const std::string verdict = tr(behaviour);
        const float verdictLeft = to.x - ImGui::CalcTextSize(verdict.c_str()).x;
        list.AddText({verdictLeft, to.y + em(1.25F)},
                     kBehaviourColours[static_cast<std::size_t>(
                         tile.behaviour.value_or(life::Behaviour::Dies))],
                     verdict.c_str());
        // The name gives way where it could not be read.
        const float room = verdictLeft - em(0.3F) - from.x;
        paintFitted(0.75F * textWidth(detail, Font::Small) <= room ? detail : change,
                    {from.x, to.y + em(1.25F)}, room, {colours::kDim, Font::Small});
        ImGui::PopFont();
        list.PopClipRect();
        return clicked;
    }

    /// Returns whether another was chosen.
    bool chooseGroup(float width) {
        std::vector<Option> groups;
        for (const std::string& name : life::variantGroups(*rule_))
            groups.push_back({name, tr(name)});
        if (groups.size() == 1) return false;
        ImGui::SetNextItemWidth(width);
        const int picked = choice("atlas group", groups[group_].id, groups,
                                  tr("What the tiles change: a whole count, or one letter of it"));
        if (picked >= 0) group_ = picked;
        return picked >= 0;
    }

    void drawControls(const Rect& place) {
        ImGui::SetCursorScreenPos(toPoint({place.x, place.y}));
        const float width = std::max(toPoint({place.width, 0}).x, em(6));
        ImGui::BeginGroup();
        std::optional<life::Field> patch;
        if (chooseGroup(width)) patch = patch_;
        // In a low window the next three share a line, as icons.
        const bool low = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorScreenPos().y <
                         4 * ImGui::GetFrameHeightWithSpacing();
        const float gap = em(0.15F);
        const float each = low ? (width - 2 * gap) / 3 : width;
        if (button("atlas restart", low ? ICON_ATLAS_RESTART : tr("Restart"),
                   tr("Run the same patch from the start"), "", each))
            patch = patch_;
        if (low) ImGui::SameLine(0, gap);
        if (button("atlas random", low ? ICON_RANDOM : withIcon(ICON_RANDOM, tr("New patch")),
                   tr("Start them all from another random patch"), "", each))
            patch = randomPatch();
        if (low) ImGui::SameLine(0, gap);
        if (button("atlas view", low ? ICON_GRID : tr("From the field"),
                   tr("Start them all from the cells in the middle of the view"), "", each))
            startFromView();
        if (button("atlas close", tr("Back to the field"), tr("Close the atlas"), "A", width, true))
            life_.showField();
        ImGui::EndGroup();
        if (patch) start(std::move(*patch));
    }

    /// Started when first shown.
    std::optional<Runner> run_;
    life::WorldView view_{life_.shell.device};
    std::vector<Rect> places_;
    // What the runner was last told. There is no rule while the atlas is closed.
    std::optional<life::Rule> rule_;
    life::Field patch_;
    std::size_t group_ = 0;  // Of life::variantGroups.
    std::optional<bool> running_;
    Size tileSize_;
    std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeAtlasPanel(LifeContext& life) {
    return std::make_unique<AtlasPanel>(life);
}

}  // namespace vida::ui
