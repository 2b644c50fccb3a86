// The atlas: the window tiled with the rule and its neighbours. A click adopts one.
#include <algorithm>
#include <array>
#include <deque>

#include "base/text.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/rule_text.hpp"
#include "life/session/atlas.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::Atlas;

class AtlasPanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"atlas", "Atlas of neighbouring rules", {"A"}, [this] {
                               life_.atlasShown = !life_.atlasShown;
                               life_.learnShown = false;
                           }});
    }

    [[nodiscard]] bool takesStage() const override { return life_.atlasShown; }
    [[nodiscard]] double idleSeconds() const override {
        if (!life_.atlasShown) return HUGE_VAL;
        return judging_ ? 0 : playback_.secondsToWait();
    }

    void drawOverlays(const Frame& frame) override {
        if (!life_.atlasShown) {
            atlas_.reset();
            renderers_.clear();
            return;
        }
        if (!atlas_) start(randomPatch());
        if (atlas_ && atlas_->tiles().front().engine->rule() != life_.session.engine().rule())
            start(atlas_->patch());
        if (!atlas_) return;

        const ImVec2 corner = toPoint({frame.stage.x, frame.stage.y});
        ImGui::SetNextWindowPos(corner);
        ImGui::SetNextWindowSize(toPoint({frame.stage.width, frame.stage.height}));
        ImGui::Begin("atlas", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        layOut(frame);
        std::optional<life::Rule> adopted;
        for (std::size_t i = 0; i < atlas_->tiles().size(); ++i)
            if (drawTile(atlas_->tiles()[i], places_[i]))
                adopted = atlas_->tiles()[i].engine->rule();
        drawControls(places_.back());
        ImGui::End();
        if (adopted) life_.send(life::SetRule{*adopted});
        if (escapePressed() && !ImGui::GetIO().WantTextInput) life_.atlasShown = false;
    }

    void update(const Frame& frame) override {
        constexpr std::uint64_t kMostInAFrame = 4;
        if (!atlas_) return;
        playback_.setRunning(life_.session.playback().running());
        life_.shell.notices.check(
            atlas_->advance(std::min(playback_.due(frame.elapsedSeconds), kMostInAFrame)));
        ++revision_;
        for (const auto budget = Stop::after(frame.budgetSeconds / 2); judging_ && !budget.due();)
            judging_ = atlas_->judgeNext(budget).value_or(false);
    }

    Status drawScene(const Frame& frame) override {
        if (!atlas_) return {};
        view::clearPicture(frame.picture, view::themes().front().outside, {});
        while (renderers_.size() < atlas_->tiles().size())
            renderers_.emplace_back(life_.shell.device);
        for (std::size_t i = 0; i < std::min(atlas_->tiles().size(), places_.size()); ++i) {
            const life::Engine& engine = *atlas_->tiles()[i].engine;
            const Rect& place = places_[i];
            if (place.empty()) continue;
            const view::Camera whole{.picture = place.size(),
                                     .hexagonal = life::isHexagonal(engine.rule())};
            const view::Camera camera =
                whole.fitting(engine.topology().area(), Rect::at({}, place.size()), HUGE_VAL);
            VIDA_CHECK(renderers_[i].draw(engine, revision_, camera,
                                          {.theme = life_.style.theme, .grid = false},
                                          {0, {place.x, frame.picture.height - place.bottom()}}));
        }
        return {};
    }

private:
    life::Field randomPatch() { return life::Soup{0.45, ++seed_}.field(Atlas::kPatchSize); }

    [[nodiscard]] life::Field patchInView() const {
        const life::Engine& engine = life_.session.engine();
        const glm::dvec2 middle = view::Position::centreOf(life_.navigator.stage()).from({});
        life::Field patch = engine.read(
            Rect::centred(Atlas::kPatchSize).moved(life_.navigator.camera().cellAt(middle)));
        if (life::storesNegative(engine)) patch.invert();
        return patch;
    }

    void start(life::Field patch) {
        auto opened = Atlas::open(life_.session.engine().rule(), std::move(patch));
        judging_ = life_.atlasShown = life_.shell.notices.check(opened);
        atlas_ = opened ? std::optional{std::move(*opened)} : std::nullopt;
        playback_.setSpeed(30);
    }

    /// One place for each tile's picture, and a last one for the controls.
    void layOut(const Frame& frame) {
        const auto count = static_cast<Coord>(atlas_->tiles().size()) + 1;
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
    static bool drawTile(const Atlas::Tile& tile, const Rect& place) {
        constexpr std::array kBehaviourColours{colours::kDim, colours::kGood, colours::kWarm,
                                               colours::kAccent};
        const ImVec2 from = toPoint({place.x, place.y});
        const ImVec2 to = toPoint({place.right(), place.bottom()});
        const std::string ruleText = toString(tile.engine->rule());
        const life::NamedRule* named = life::findNamedRule(tile.engine->rule());
        const std::string behaviour{tile.behaviour ? nameOf(*tile.behaviour) : "…"};
        const bool current = tile.change.empty();

        ImGui::SetCursorScreenPos(from);
        const bool clicked = hotspot(("atlas/" + ruleText).c_str(), behaviour,
                                     {to.x - from.x, to.y - from.y + em(2.2F)},
                                     current ? "The rule that the field is running"
                                             : "Adopt " + ruleText + " and see its neighbours");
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
        const std::string detail = fmt::format("{}  {}", current ? "now" : tile.change,
                                               named != nullptr ? named->name : "");
        list.AddText({from.x, to.y + em(1.25F)}, colours::kDim, detail.c_str());
        list.AddText({to.x - ImGui::CalcTextSize(behaviour.c_str()).x, to.y + em(1.25F)},
                     kBehaviourColours[static_cast<std::size_t>(
                         tile.behaviour.value_or(life::Behaviour::Dies))],
                     behaviour.c_str());
        ImGui::PopFont();
        list.PopClipRect();
        return clicked;
    }

    void drawControls(const Rect& place) {
        ImGui::SetCursorScreenPos(toPoint({place.x, place.y}));
        const float width = std::max(toPoint({place.width, 0}).x, em(6));
        ImGui::BeginGroup();
        std::optional<life::Field> patch;
        if (button("atlas restart", "Restart", "Run the same patch from the start", "", width))
            patch = atlas_->patch();
        if (button("atlas random", ICON_RANDOM "  New patch",
                   "Start them all from another random patch", "", width))
            patch = randomPatch();
        if (button("atlas view", "From the field",
                   "Start them all from the cells in the middle of the view", "", width))
            patch = patchInView();
        if (button("atlas close", "Back to the field", "Close the atlas", "A", width, true))
            life_.atlasShown = false;
        ImGui::EndGroup();
        if (patch) start(std::move(*patch));
    }

    std::optional<Atlas> atlas_;
    simulation::Playback playback_;
    std::deque<life::FieldRenderer> renderers_;
    std::vector<Rect> places_;
    std::uint64_t revision_ = 1;
    std::uint64_t seed_ = 0;
    bool judging_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeAtlasPanel(LifeContext& life) {
    return std::make_unique<AtlasPanel>(life);
}

}  // namespace vida::ui
