// What the left button does: follow a creature, add one, paint or erase.
#include <cmath>
#include <numbers>
#include <optional>

#include "lenia/model/measures.hpp"
#include "lenia/session/trial.hpp"
#include "ui/lenia/context.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

enum class LeniaTool { Follow, Add, Paint, Erase };

struct LeniaToolType {
    LeniaTool tool;
    const char* id;
    const char* title;
    const char* key;
    const char* tip;
};

constexpr std::array<LeniaToolType, 4> kLeniaTools{{
    {LeniaTool::Follow, "tool/follow", translatable("Follow"), "1",
     translatable("Click a creature to follow it")},
    {LeniaTool::Add, "tool/add", translatable("Add"), "2", translatable("Add another creature")},
    {LeniaTool::Paint, "tool/paint", translatable("Paint"), "3",
     translatable("Paint living matter")},
    {LeniaTool::Erase, "tool/erase", translatable("Erase"), "4", translatable("Erase matter")},
}};

double degreesOf(glm::dvec2 way) {
    return std::atan2(way.y, way.x) * 180 / std::numbers::pi;
}

/// Which way it swims if it is not turned, clockwise from east. A short run by itself tells.
double ownHeadingOf(const lenia::Creature& creature) {
    auto trial = lenia::Trial::start(creature.rule, creature.cells,
                                     lenia::Trial::sideFor(creature.rule, creature.cells.size()));
    if (!trial) return 0;
    const auto from = lenia::centreOf(trial->world());
    trial->advance(12);
    const auto to = lenia::centreOf(trial->world());
    return from && to ? degreesOf(lenia::wayBetween(trial->world(), *from, *to)) : 0;
}

class LeniaToolsPanel final : public LeniaPanel {
public:
    using LeniaPanel::LeniaPanel;

    void addActions(std::vector<Action>& actions) override {
        for (const LeniaToolType& type : kLeniaTools)
            actions.push_back(
                {type.id, type.tip, {type.key}, [this, &type] { choose(type.tool); }});
        actions.push_back({.id = "follow",
                           .label = translatable("Follow the nearest creature, or let go"),
                           .keys = {"L"},
                           .run =
                               [this] {
                                   lenia_.following ? lenia_.fitView()
                                                    : lenia_.follow(lenia_.placeOfInterest());
                               },
                           .group = ActionGroup::View});
        actions.push_back({.id = "let go",
                           .label = translatable("Let go of the creature"),
                           .keys = {"Escape"},
                           .run = [this] { lenia_.fitView(); },
                           .applies = [this] { return lenia_.following && !lenia_.mapShown; },
                           .group = ActionGroup::View});
    }

    void drawPanel() override {
        const float width = shareOfLine(kLeniaTools.size());
        for (const LeniaToolType& type : kLeniaTools) {
            if (type.tool != kLeniaTools.front().tool) ImGui::SameLine();
            if (button(type.id, tr(type.title), tr(type.tip), type.key, width, tool_ == type.tool))
                choose(type.tool);
        }
        // One line for every tool, so that the editors below keep still.
        if (tool_ == LeniaTool::Paint || tool_ == LeniaTool::Erase) return drawBrush();
        ImGui::AlignTextToFramePadding();
        const auto& followed = lenia_.status().followed;
        if (tool_ == LeniaTool::Add)
            wrappedText(tr("Click to add one, or drag to aim it."));
        else if (lenia_.following && followed)
            wrappedText(tr("It swims {:.2f} cells a step. Escape lets go.",
                           std::hypot(followed->velocity.x, followed->velocity.y)));
        else
            wrappedText(tr("Click a creature to follow it"));
        landmark("following", lenia_.following ? "yes" : "no");
    }

    void drawOverlays(const Frame& /*frame*/) override {
        const ImVec2 pointer = ImGui::GetIO().MousePos;
        const glm::dvec2 place = lenia_.placeAt(toPixel(pointer));
        const bool clicked = pointerOverWorld() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        if (clicked) dragFrom_ = place;
        if (!ImGui::IsMousePosValid()) dragFrom_.reset();
        if (!pointerOverWorld() && !dragFrom_) return;

        const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
        if (tool_ == LeniaTool::Follow) {
            if (clicked) lenia_.follow(inWorld(place));
        } else if (tool_ == LeniaTool::Add) {
            aim(place, held);
        } else {
            drawRing(pointer, radius_);
            if (dragFrom_ && (held || clicked)) paint(place, !clicked);
        }
        if (!held) dragFrom_.reset();
    }

private:
    void choose(LeniaTool tool) {
        tool_ = tool;
        lenia_.mapShown = false;
        lenia_.clickFollows = tool == LeniaTool::Follow;
        if (lenia_.clickFollows || !lenia_.following) return;
        // The whole of a large world is too far away to draw in.
        constexpr Coord kLargestFitted = 512;
        lenia_.world().field.size().height <= kLargestFitted ? lenia_.fitView() : lenia_.letGo();
    }

    /// A click on a copy of a torus is a click on the torus.
    [[nodiscard]] glm::dvec2 inWorld(glm::dvec2 place) const {
        return lenia_.world().edges == lenia::Edges::Wrap ? lenia::wrapped(lenia_.world(), place)
                                                          : place;
    }

    void drawBrush() {
        const int channels = lenia_.world().rule.channels;
        caption(tr("Brush"));
        if (channels > 1) ImGui::SetNextItemWidth(shareOfLine(2));
        slider("brush", radius_, 1, 64, tr("radius %d"), tr("The radius of the brush, in cells"));
        if (channels == 1) return;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        slider("brush channel", channel_, 0, channels,
               channel_ == 0 ? tr("all channels") : tr("channel %d"),
               tr("Which channel the brush changes"));
    }

    void drawRing(ImVec2 middle, double radius) const {
        ImGui::GetBackgroundDrawList()->AddCircle(
            middle, toPoint({radius * lenia_.navigator.camera().pixelsPerCell, 0}).x,
            tool_ == LeniaTool::Erase ? colours::kBad : colours::kAccent, 0, em(0.1F));
    }

    void paint(glm::dvec2 place, bool continues) {
        const glm::dvec2 to = inWorld(place);
        const bool paints = tool_ == LeniaTool::Paint;
        const bool oneChannel = channel_ > 0 && channel_ <= lenia_.world().rule.channels;
        // A world that is slower than the pointer would fall ever further behind.
        if (continues && !lenia_.link.caughtUp()) return;
        lenia_.send(lenia::Paint{{.from = to + *dragFrom_ - place,
                                  .to = to,
                                  .radius = static_cast<double>(radius_),
                                  .value = paints ? 1.0 : 0.0,
                                  .noisy = paints,
                                  .channel = oneChannel ? channel_ - 1 : lenia::kAllChannels},
                                 continues});
        dragFrom_ = place;
    }

    /// The species that was picked if it is the world's, and otherwise the world's by its name.
    [[nodiscard]] Result<lenia::Creature> creatureToAdd() const {
        const lenia::World& world = lenia_.world();
        if (lenia_.species && lenia_.species->name == world.name) return *lenia_.species;
        for (const lenia::Catalogue* catalogue :
             {lenia_.status().catalogue.get(), &lenia::builtInSpecies()})
            if (catalogue != nullptr && !world.name.empty())
                if (auto found = findCreature(*catalogue, world.name)) return found;
        // A creature of no known species is copied from the world.
        if (world.field.empty()) return fail("there is no creature to copy; pick a species first");
        return lenia::Creature{.name = world.name,
                               .rule = world.rule,
                               .cells = lenia::creatureAt(world, lenia_.placeOfInterest())};
    }

    void aim(glm::dvec2 place, bool held) {
        const glm::dvec2 middle = dragFrom_.value_or(place);
        const view::Position corner{lenia::areaOf(lenia_.world()).corner()};
        const ImVec2 point = toPoint(lenia_.navigator.camera().pixelOf(corner.moved(middle)));
        drawRing(point, 0.8 * lenia_.world().rule.radius);
        if (!dragFrom_) return;
        ImGui::GetBackgroundDrawList()->AddLine(point, ImGui::GetIO().MousePos, colours::kAccent,
                                                em(0.1F));
        if (held) return;
        const auto creature = creatureToAdd();
        if (!lenia_.shell.notices.check(creature)) return;
        const glm::dvec2 way = place - middle;
        const bool aimed = std::hypot(way.x, way.y) >= 2 && !creature->cells.empty();
        lenia_.send(lenia::Place{*creature, inWorld(middle),
                                 aimed ? degreesOf(way) - ownHeadingOf(*creature) : 0});
    }

    LeniaTool tool_ = LeniaTool::Follow;
    int radius_ = 9;
    /// From 1; 0 is all of them.
    int channel_ = 0;
    /// Where the stroke has got to, or where the creature is to go.
    std::optional<glm::dvec2> dragFrom_;
};

}  // namespace

std::unique_ptr<LeniaPanel> makeLeniaToolsPanel(LeniaContext& context) {
    return std::make_unique<LeniaToolsPanel>(context);
}

}  // namespace vida::ui
