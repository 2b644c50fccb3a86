// The field's size and edges, and the random fill.
#include <array>

#include "base/text.hpp"
#include "life/cells/soup_shapes.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::Edges;
using life::Topology;

/// In the order of life::Edges.
std::array<Option, 6> edgeOptions() {
    return {{{"Wrap", "Wrap", "A torus: each edge joins the opposite one"},
             {"Wall", "Wall", "Everything outside the field is dead"},
             {"Klein", "Klein bottle", "One pair of edges joins with a twist"},
             {"Cross", "Cross-surface", "Both pairs of edges join with a twist"},
             {"Sphere", "Sphere",
              "The top joins the left, and the bottom the right; the field is made square"},
             {"Infinite", "Infinite", "No edges: the world grows with the pattern"}}};
}

/// In the order of life::SoupShape.
std::array<Option, life::kSoupShapeNames.size()> fillOptions() {
    return {{{"even", "Even", "The same density everywhere"},
             {"islands", "Islands", "Ragged coasts, with empty sea between"},
             {"clouds", "Clouds", "Thicker and thinner at every scale"},
             {"gradient", "Gradient", "From thin on the left to thick on the right"},
             {"symmetric", "Symmetric", "Clouds in a kaleidoscope, which Life keeps symmetric"}}};
}

constexpr std::array<std::string_view, 9> kSizePresets{"64x64",     "256x256",     "1024x1024",
                                                       "1920x1080", "2048x2048",   "4096x4096",
                                                       "8192x8192", "16384x16384", "65536x65536"};

std::string sizeText(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

class FieldPanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        for (std::size_t i = 0; i < edges_.size(); ++i)
            actions.push_back({.id = "edges/" + edges_[i].id,
                               .label = "Edges: " + edges_[i].label,
                               .run = [this, i] { setEdges(static_cast<Edges>(i)); },
                               .detail = std::string{edges_[i].tip}});
        for (const std::string_view preset : kSizePresets)
            actions.push_back({.id = fmt::format("sizes/{}", preset),
                               .label = fmt::format("Field size: {}", preset),
                               .run =
                                   [this, preset] {
                                       const Edges edges = status_.topology.edges;
                                       resize(edges == Edges::Infinite ? Edges::Wrap : edges,
                                              preset);
                                   },
                               .detail = "Cells that still fit are kept"});
        for (std::size_t i = 0; i < fills_.size(); ++i)
            actions.push_back({.id = "fill/" + fills_[i].id,
                               .label = "Fill at random: " + fills_[i].label,
                               .run =
                                   [this, i] {
                                       life_.soup.shape = static_cast<life::SoupShape>(i);
                                       life_.send(life::FillRandom{life_.soup});
                                   },
                               .detail = std::string{fills_[i].tip}});
        actions.push_back(section_.revealAction());
    }

    void update(const Frame& /*frame*/) override {
        if (const Topology topology = status_.topology; topology.bounded())
            lastSize_ = topology.size;
    }

    void drawPanel() override {
        const Topology topology = status_.topology;
        const bool infinite = topology.edges == Edges::Infinite;
        const bool open =
            section_.draw(infinite ? "infinite"
                                   : fmt::format("{}×{} {}", topology.size.width,
                                                 topology.size.height, nameOf(topology.edges)));
        landmark("grid", topology.suffix());
        if (!open) return;

        if (!infinite) drawSize(topology);
        caption("Edges");
        if (const int picked = choice("edges", edges_[static_cast<std::size_t>(topology.edges)].id,
                                      edges_, "What lies beyond the edges of the field");
            picked >= 0)
            setEdges(static_cast<Edges>(picked));
        if (topology.bounded()) drawJoins(topology);
        drawFill();
    }

private:
    static Size squareAround(Size size) {
        return {std::max(size.width, size.height), std::max(size.width, size.height)};
    }

    void reshape(Edges edges, Size size) {
        const auto topology = Topology::make(edges, size);
        if (life_.shell.notices.check(topology)) life_.send(life::SetTopology{*topology});
    }

    void setEdges(Edges edges) {
        reshape(edges, edges == Edges::Sphere ? squareAround(lastSize_) : lastSize_);
    }

    void resize(Edges edges, std::string_view text) {
        if (const auto size = life::parseSize(text); life_.shell.notices.check(size))
            reshape(edges, *size);
    }

    void drawSize(const Topology& topology) {
        caption("Size");
        if (!typingSize_) size_ = sizeText(topology.size);
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.15F));
        textBox("size", size_, "", "Width x height. Cells that still fit are kept.", "Enter",
                ImGuiInputTextFlags_AutoSelectAll);
        typingSize_ = ImGui::IsItemActive();

        if (ImGui::IsItemDeactivatedAfterEdit() && size_ != sizeText(topology.size))
            resize(topology.edges, size_);

        ImGui::SameLine(0, em(0.15F));
        if (!beginList("sizes", "", "The usual sizes",
                       ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft |
                           ImGuiComboFlags_HeightLarge))
            return;
        for (const std::string_view preset : kSizePresets)
            if (listRow(fmt::format("sizes/{}", preset), "", std::string{preset},
                        preset == sizeText(topology.size), "Cells that still fit are kept"))
                resize(topology.edges, preset);
        ImGui::EndCombo();
    }

    /// The shift of a torus, and the twist and shift of a Klein bottle.
    void drawJoins(const Topology& topology) {
        Topology changed = topology;
        if (topology.edges == Edges::Wrap) {
            std::array shift{static_cast<int>(topology.shift.x),
                             static_cast<int>(topology.shift.y)};
            caption("Shift");
            numberBoxes("shift", shift,
                        "How far across a cell moves on crossing the bottom, or how far down on "
                        "crossing the right edge");
            if (ImGui::IsItemEdited())
                typedShift_ = Point{shift[0], shift[1]} == topology.shift ? topology.shift
                              : shift[0] != topology.shift.x
                                  ? Point{shift[0] % topology.size.width, 0}
                                  : Point{0, shift[1] % topology.size.height};
            if (ImGui::IsItemDeactivatedAfterEdit()) changed.shift = typedShift_;
        } else if (topology.edges == Edges::Klein) {
            const std::array<Option, 2> pairs{
                {{"sides", "Left and right"}, {"ends", "Top and bottom"}}};
            caption("Twist");
            if (const int picked = choice("twist", pairs[topology.twistTopBottom ? 1 : 0].id, pairs,
                                          "The pair of edges that joins with a twist");
                picked >= 0)
                changed = {Edges::Klein, topology.size, {}, picked == 1};
            bool shifted = changed.shift != Point{};
            caption("");
            ImGui::BeginDisabled(
                (changed.twistTopBottom ? changed.size.width : changed.size.height) % 2 != 0);
            if (checkbox("shift by one", "Shift by one cell", shifted,
                         "Moves the twisted join by a cell. The twisted edges must have an even "
                         "length."))
                (changed.twistTopBottom ? changed.shift.x : changed.shift.y) = shifted ? 1 : 0;
            ImGui::EndDisabled();
        }
        if (changed != topology) life_.send(life::SetTopology{changed});
    }

    void drawFill() {
        double percent = life_.soup.density * 100;
        caption("Density");
        if (slider("density percent", percent, 0, 100, "%.3g%%",
                   "The share of live cells in a random fill. Ctrl+click to type it."))
            life_.soup.density = percent / 100;
        landmark("density", fmt::format("{:g}", life_.soup.density));

        caption("Shape");
        if (const int picked = choice("fill", nameOf(life_.soup.shape), fills_,
                                      "How the density of a random fill varies");
            picked >= 0)
            life_.soup.shape = static_cast<life::SoupShape>(picked);

        caption("Seed");
        ImGui::SetNextItemWidth(-em(4.4F));
        numberBox("seed", life_.soup.seed, "One seed gives one field, on every engine and machine");
        ImGui::SameLine();
        if (button("refill", "Fill", "Fill with this density, shape and seed", "",
                   ImGui::GetContentRegionAvail().x))
            life_.send(life::FillRandom{life_.soup});
    }

    Section section_{"Field", "Field", "Its size and edges, and how it is filled at random", false};
    std::array<Option, 6> edges_ = edgeOptions();
    std::array<Option, life::kSoupShapeNames.size()> fills_ = fillOptions();
    Size lastSize_ = life::kDefaultFieldSize;
    std::string size_;
    bool typingSize_ = false;
    Point typedShift_;
};

}  // namespace

std::unique_ptr<Panel> makeFieldPanel(LifeContext& life) {
    return std::make_unique<FieldPanel>(life);
}

}  // namespace vida::ui
