// The field's size and edges, and the random fill.
#include <array>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/cells/soup_shapes.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::Edges;
using life::Topology;

/// In the order of life::Edges.
std::array<Option, 6> edgeOptions() {
    return {{{"Wrap", tr("Wrap"), tr("A torus: each edge joins the opposite one")},
             {"Wall", tr("Wall"), tr("Everything outside the field is dead")},
             {"Klein", tr("Klein bottle"), tr("One pair of edges joins with a twist")},
             {"Cross", tr("Cross-surface"), tr("Both pairs of edges join with a twist")},
             {"Sphere", tr("Sphere"),
              tr("The top joins the left, and the bottom the right; the field is made square")},
             {"Infinite", tr("Infinite"), tr("No edges: the world grows with the pattern")}}};
}

const char* edgesInAWord(Edges edges) {
    constexpr std::array kWords{translatable("wrap"),   translatable("wall"),
                                translatable("klein"),  translatable("cross"),
                                translatable("sphere"), translatable("infinite")};
    return tr(kWords[static_cast<std::size_t>(edges)]);
}

/// In the order of life::SoupShape.
std::array<Option, life::kSoupShapeNames.size()> fillOptions() {
    return {{{"even", tr("Even"), tr("The same density everywhere")},
             {"islands", tr("Islands"), tr("Ragged coasts, with empty sea between")},
             {"clouds", tr("Clouds"), tr("Thicker and thinner at every scale")},
             {"gradient", tr("Gradient"), tr("From thin on the left to thick on the right")},
             {"symmetric", tr("Symmetric"),
              tr("Clouds in a kaleidoscope, which Life keeps symmetric")}}};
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
                               .label = [i] { return tr("Edges: {}", edgeOptions()[i].label); },
                               .run = [this, i] { setEdges(static_cast<Edges>(i)); },
                               .detail = [i] { return std::string{edgeOptions()[i].tip}; }});
        for (const std::string_view preset : kSizePresets)
            actions.push_back({.id = fmt::format("sizes/{}", preset),
                               .label = [preset] { return tr("Field size: {}", preset); },
                               .run =
                                   [this, preset] {
                                       const Edges edges = status_.topology.edges;
                                       resize(edges == Edges::Infinite ? Edges::Wrap : edges,
                                              preset);
                                   },
                               .detail = translatable("Cells that still fit are kept")});
        for (std::size_t i = 0; i < fills_.size(); ++i)
            actions.push_back(
                {.id = "fill/" + fills_[i].id,
                 .label = [i] { return tr("Fill at random: {}", fillOptions()[i].label); },
                 .run =
                     [this, i] {
                         life_.soup.shape = static_cast<life::SoupShape>(i);
                         life_.send(life::FillRandom{life_.soup});
                     },
                 .detail = [i] { return std::string{fillOptions()[i].tip}; }});
        actions.push_back(section_.revealAction());
    }

    void update(const Frame& /*frame*/) override {
        if (const Topology topology = status_.topology; topology.bounded())
            lastSize_ = topology.size;
    }

    void drawPanel() override {
        const Topology topology = status_.topology;
        const bool infinite = topology.edges == Edges::Infinite;
        const bool open = section_.draw(infinite ? tr("infinite")
                                                 : fmt::format("{}×{} {}", topology.size.width,
                                                               topology.size.height,
                                                               edgesInAWord(topology.edges)));
        landmark("grid", topology.suffix());
        if (!open) return;

        if (!infinite) drawSize(topology);
        caption(tr("Edges"));
        if (const int picked = choice("edges", edges_[static_cast<std::size_t>(topology.edges)].id,
                                      edgeOptions(), tr("What lies beyond the edges of the field"));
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
        caption(tr("Size"));
        if (!typingSize_) size_ = sizeText(topology.size);
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.15F));
        textBox("size", size_, "", tr("Width x height. Cells that still fit are kept."), "Enter",
                ImGuiInputTextFlags_AutoSelectAll);
        typingSize_ = ImGui::IsItemActive();

        if (ImGui::IsItemDeactivatedAfterEdit() && size_ != sizeText(topology.size))
            resize(topology.edges, size_);

        ImGui::SameLine(0, em(0.15F));
        if (!beginList("sizes", "", tr("The usual sizes"),
                       ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft |
                           ImGuiComboFlags_HeightLarge))
            return;
        for (const std::string_view preset : kSizePresets)
            if (listRow(fmt::format("sizes/{}", preset), "", std::string{preset},
                        preset == sizeText(topology.size), tr("Cells that still fit are kept")))
                resize(topology.edges, preset);
        ImGui::EndCombo();
    }

    /// The shift of a torus, and the twist and shift of a Klein bottle.
    void drawJoins(const Topology& topology) {
        Topology changed = topology;
        if (topology.edges == Edges::Wrap) {
            std::array shift{static_cast<int>(topology.shift.x),
                             static_cast<int>(topology.shift.y)};
            caption(trc("edges", "Shift"));
            numberBoxes("shift", shift,
                        tr("How far across a cell moves on crossing the bottom, or how far down on "
                           "crossing the right edge"));
            if (ImGui::IsItemEdited())
                typedShift_ = Point{shift[0], shift[1]} == topology.shift ? topology.shift
                              : shift[0] != topology.shift.x
                                  ? Point{shift[0] % topology.size.width, 0}
                                  : Point{0, shift[1] % topology.size.height};
            if (ImGui::IsItemDeactivatedAfterEdit()) changed.shift = typedShift_;
        } else if (topology.edges == Edges::Klein) {
            const std::array<Option, 2> pairs{
                {{"sides", tr("Left and right")}, {"ends", tr("Top and bottom")}}};
            caption(tr("Twist"));
            if (const int picked = choice("twist", pairs[topology.twistTopBottom ? 1 : 0].id, pairs,
                                          tr("The pair of edges that joins with a twist"));
                picked >= 0)
                changed = {Edges::Klein, topology.size, {}, picked == 1};
            bool shifted = changed.shift != Point{};
            caption("");
            ImGui::BeginDisabled(
                (changed.twistTopBottom ? changed.size.width : changed.size.height) % 2 != 0);
            if (checkbox("shift by one", tr("Shift by one cell"), shifted,
                         tr("Moves the twisted join by a cell. The twisted edges must have an even "
                            "length.")))
                (changed.twistTopBottom ? changed.shift.x : changed.shift.y) = shifted ? 1 : 0;
            ImGui::EndDisabled();
        }
        if (changed != topology) life_.send(life::SetTopology{changed});
    }

    void drawFill() {
        double percent = life_.soup.density * 100;
        caption(tr("Density"));
        if (slider("density percent", percent, 0, 100, "%.3g%%",
                   tr("The share of live cells in a random fill. Ctrl+click to type it.")))
            life_.soup.density = percent / 100;
        landmark("density", fmt::format("{:g}", life_.soup.density));

        caption(tr("Shape"));
        if (const int picked = choice("fill", nameOf(life_.soup.shape), fillOptions(),
                                      tr("How the density of a random fill varies"));
            picked >= 0)
            life_.soup.shape = static_cast<life::SoupShape>(picked);

        caption(tr("Seed"));
        ImGui::SetNextItemWidth(-em(4.4F));
        numberBox("seed", life_.soup.seed,
                  tr("One seed gives one field, on every engine and machine"));
        ImGui::SameLine();
        if (button("refill", trc("button", "Fill"), tr("Fill with this density, shape and seed"),
                   "", ImGui::GetContentRegionAvail().x))
            life_.send(life::FillRandom{life_.soup});
    }

    Section section_{"Field", translatable("Field"),
                     translatable("Its size and edges, and how it is filled at random"), false};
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
