// The map of mu against sigma: the present creature in every tile, under that tile's values.
#include <algorithm>
#include <optional>
#include <tuple>

#include "lenia/model/measures.hpp"
#include "lenia/session/growth_map.hpp"
#include "ui/lenia/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

/// In the order of lenia::Fate.
struct FateLook {
    const char* id;
    const char* title;
    colours::Ink ink;
};
constexpr std::array<FateLook, 3> kFateLooks{
    {{"lives", translatable("It lives"), colours::kGood},
     {"dies", translatable("It dies"), colours::kDim},
     {"explodes", translatable("It explodes"), colours::kBad}}};

class LeniaMapPanel final : public LeniaPanel {
public:
    using LeniaPanel::LeniaPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back(
            {.id = "map",
             .label = translatable("Map of μ and σ"),
             .keys = {"M"},
             .run = [this] { lenia_.mapShown = !lenia_.mapShown; },
             .detail = translatable(
                 "Run this creature under many values, to see where it lives, dies or explodes"),
             .names = "mu, sigma"});
        actions.push_back({.id = "close map",
                           .label = translatable("Close the map"),
                           .keys = {"~Escape"},
                           .run = [this] { lenia_.mapShown = false; },
                           .applies = [this] { return lenia_.mapShown; }});
    }

    [[nodiscard]] bool takesStage() const override {
        return lenia_.mapShown && map_ && map_->status().world;
    }

    void update(const Frame& frame) override {
        if (!lenia_.mapShown) return map_.reset();
        if (!map_ && !lenia_.shell.notices.check(open())) {
            lenia_.mapShown = false;
            return;
        }
        map_->beginFrame(frame.elapsedSeconds);
        for (; lenia_.mapStepsOwed > 0; --lenia_.mapStepsOwed) map_->send(simulation::StepOnce{});
        if (!map_->caughtUp()) return;
        // The side panel goes on working: its rule, its pause and its speed are the map's.
        if (mapped_ !=
            std::tuple{lenia_.world().rule, lenia_.kernel, spread_, lenia_.status().worldNumber})
            restart();
        const simulation::Playback& wanted = lenia_.status().playback;
        const bool running = wanted.running();
        if (map_->status().playback.running() != running)
            map_->send(simulation::SetRunning{running});
        if (map_->status().playback.speed() != wanted.speed())
            map_->send(simulation::SetSpeed{wanted.speed()});
    }

    void drawOverlays(const Frame& frame) override {
        if (!takesStage()) return;
        const lenia::MapStatus& map = map_->status();
        const ImVec2 from = toPoint({frame.stage.x, frame.stage.y});
        const ImVec2 to = toPoint({frame.stage.right(), frame.stage.bottom()});
        const ImVec2 corner{from.x + em(kGapEm), from.y + em(kGapEm)};
        const float barHeight = drawBar(corner, to.x - corner.x - em(kCaptureWidthEm));

        // The values of the columns go above the tiles, and those of the rows at their left.
        const ImVec2 top{corner.x, corner.y + barHeight + em(0.3F)};
        const glm::dvec2 first = toPixel({top.x + em(3.6F), top.y + em(1.2F)});
        const glm::dvec2 last = toPixel({to.x - em(kGapEm), to.y - em(kGapEm)});
        const Rect room{std::llround(first.x), std::llround(first.y),
                        std::max<Coord>(std::llround(last.x - first.x), 1),
                        std::max<Coord>(std::llround(last.y - first.y), 1)};
        camera_ = view::Camera{.picture = frame.picture}.fitting(lenia::areaOf(*map.world), room,
                                                                 HUGE_VAL);
        ImGui::SetNextWindowPos(top);
        ImGui::SetNextWindowSize({to.x - top.x, to.y - top.y});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        ImGui::Begin("map tiles", nullptr,
                     kFixedWindow | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar();
        for (int index = 0; index < std::ssize(map.tiles); ++index) drawTile(map, index);
        ImGui::End();
    }

    Status drawScene(const Frame& frame) override {
        camera_.picture = frame.picture;  // The first picture comes a frame before the layout.
        return lenia_.renderer.draw(map_->status().world, camera_,
                                    {.theme = lenia_.style.theme, .grid = false}, {});
    }

    [[nodiscard]] double idleSeconds() const override {
        return map_ ? map_->idleSeconds() : HUGE_VAL;
    }
    [[nodiscard]] bool caughtUp() const override { return !map_ || map_->caughtUp(); }

private:
    Status open() {
        const auto make = [this](const simulation::Surroundings& around) {
            return std::make_unique<lenia::GrowthMap>(around.notices,
                                                      lenia_.shell.resources.threads);
        };
        VIDA_TRY(auto runner, simulation::Runner<lenia::GrowthMap>::start(
                                  lenia_.shell.runnerOptions(), lenia_.shell.notices, make));
        map_.emplace(std::move(runner), "step");
        mapped_.reset();
        return {};
    }

    void restart() {
        const lenia::World& world = lenia_.world();
        mapped_ = {world.rule, lenia_.kernel, spread_, lenia_.status().worldNumber};
        map_->send(lenia::StartMap{.rule = world.rule,
                                   .cells = lenia::creatureAt(world, lenia_.placeOfInterest()),
                                   .kernel = static_cast<int>(lenia_.kernelIndex(world.rule)),
                                   .columns = 9,
                                   .rows = 7,
                                   .spread = spread_},
                   [this](bool worked) {
                       if (!worked) lenia_.mapShown = false;
                   });
    }

    /// Returns its height.
    float drawBar(ImVec2 corner, float width) {
        ImGui::SetNextWindowPos(corner);
        ImGui::SetNextWindowSize({width, 0});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.3F)});
        ImGui::Begin("map bar", nullptr, kFixedWindow | ImGuiWindowFlags_NoScrollbar);
        ImGui::PopStyleVar();
        if (button("close map", ICON_CLOSE, tr("Close the map"), "Escape", em(1.8F)))
            lenia_.mapShown = false;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(8));
        slider("spread", spread_, 0.25, 4, tr("spread ×%.2f"),
               tr("How far apart the values of the tiles are"),
               ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
        for (const FateLook& look : kFateLooks) {
            sameLineIfRoom(textWidth(tr(look.title)), em(0.8F));
            text(tr(look.title), look.ink);
        }
        const std::string step = tr("Step {}", formatCount(map_->status().step));
        sameLineIfRoom(textWidth(step), em());
        text(step);
        landmark("map step", std::to_string(map_->status().step));

        const float height = ImGui::GetWindowHeight();
        ImGui::End();
        return height;
    }

    void drawTile(const lenia::MapStatus& map, int index) {
        const lenia::MapTile& tile = map.tiles[index];
        const FateLook& look = kFateLooks[static_cast<std::size_t>(tile.fate)];
        const Point place{index % map.columns, index / map.columns};
        const Point cell =
            lenia::areaOf(*map.world).corner() + Point{place.x * map.side, place.y * map.side};
        const ImVec2 from = toPoint(camera_.pixelOf({cell}));
        const ImVec2 to = toPoint(camera_.pixelOf({cell + Point{map.side, map.side}}));
        const std::string mu = trFigures(fmt::format("μ {:.3f}", tile.mu));
        const std::string sigma = trFigures(fmt::format("σ {:.4f}", tile.sigma));
        if (place.y == 0)
            paintFitted(mu, {from.x, from.y - em(1.1F)}, to.x - from.x,
                        {colours::kDim, Font::Small, 0, 0.5F});
        if (place.x == 0)
            paintFitted(sigma, {from.x - em(3.6F), (from.y + to.y - em()) / 2}, em(3.4F),
                        {colours::kDim, Font::Small, 0, 1});

        ImGui::SetCursorScreenPos(from);
        const bool clicked = hotspot(fmt::format("tile/{},{}", place.x, place.y).c_str(), look.id,
                                     {to.x - from.x, to.y - from.y},
                                     fmt::format("{}, {}: {}\n{}", mu, sigma, tr(look.title),
                                                 tr("Click to give the world these values.")));
        const bool own = place == Point{map.columns / 2, map.rows / 2};
        const bool lit = own || ImGui::IsItemHovered();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImVec2 low{from.x + 1, from.y + 1};
        const ImVec2 high{to.x - 1, to.y - 1};
        // What exploded is dimmed, so that the eye goes to what lives.
        if (tile.fate == lenia::Fate::Explodes)
            list.AddRectFilled(low, high, colours::faded(inkOf(lenia_.style.theme->dead), 0.55F));
        list.AddRectFilled(low, high,
                           colours::faded(look.ink, tile.fate == lenia::Fate::Dies ? 0.02F : 0.1F),
                           em(0.25F));
        list.AddRect(low, high,
                     lit ? colours::kText
                         : colours::faded(look.ink, tile.fate == lenia::Fate::Dies ? 0.15F : 0.5F),
                     em(0.25F), 0, em(lit ? 0.12F : 0.06F));
        if (!clicked) return;
        lenia::Rule rule = lenia_.world().rule;
        if (rule.smoothLife) return;
        lenia::Kernel& kernel = rule.kernels[lenia_.kernelIndex(rule)];
        kernel.mu = tile.mu;
        kernel.sigma = tile.sigma;
        lenia_.send(lenia::SetRule{rule});
        lenia_.mapShown = false;
    }

    /// Empty while the map is closed.
    std::optional<RunnerLink<lenia::GrowthMap>> map_;
    double spread_ = 1;
    /// The rule, the kernel, the spread and the world that the map was started from.
    std::optional<std::tuple<lenia::Rule, std::size_t, double, std::uint64_t>> mapped_;
    view::Camera camera_;
};

}  // namespace

std::unique_ptr<LeniaPanel> makeLeniaMapPanel(LeniaContext& context) {
    return std::make_unique<LeniaMapPanel>(context);
}

}  // namespace vida::ui
