#include "ui/weasel/genes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/weasel/card.hpp"
#include "ui/widgets/imgui_version.hpp"

namespace vida::ui {
namespace {

constexpr colours::Ink kMatchTile{0x1c5c42, 0xbfeccf};
constexpr colours::Ink kMatchInk{0xceffe0, 0x0b4a25};
constexpr colours::Ink kFreshTile{0x4e381c, 0xffe6bd};

void drawCharacter(char32_t character, ImVec2 middle, ImVec2 size, ImU32 ink) {
    if (character == ' ') {
        // A space is a gene like any other, so it gets a mark: an open box on the baseline.
        const float half = std::round(size.x * 0.18F);
        const float x = std::floor(middle.x) + 0.5F;
        const float base = std::floor(middle.y + std::min(size.y * 0.22F, em(0.45F))) + 0.5F;
        const float top = base - half * 0.7F;
        const std::array<ImVec2, 4> mark{
            {{x - half, top}, {x - half, base}, {x + half, base}, {x + half, top}}};
        ImGui::GetWindowDrawList()->AddPolyline(mark.data(), 4, colours::faded(ink, 0.6F), 0,
                                                em(0.06F));
        return;
    }
    const bool huge = size.x >= em(1.7F) && size.y >= em(2.6F) && character <= 0xff;
    const Font face = huge                 ? Font::Huge
                      : size.x >= em(1.3F) ? Font::Large
                      : size.x >= em(0.9F) ? Font::Strong
                                           : Font::Small;
    if (character <= IM_UNICODE_CODEPOINT_MAX &&
        hasGlyph(*font(face), static_cast<ImWchar>(character))) {
        label(middle, {0.5F, 0.5F}, weasel::encodeUtf8({&character, 1}), ink, face);
        return;
    }
    // Alleles that the font lacks must still be told apart, so they show the end of their code.
    const float scale = std::min(1.0F, size.y / em(1.9F));
    label(middle, {0.5F, 0.95F}, fmt::format("{:02X}", character >> 8 & 0xffU), ink, Font::Small,
          scale);
    label(middle, {0.5F, 0.05F}, fmt::format("{:02X}", character & 0xffU), ink, Font::Small, scale);
}

}  // namespace

std::vector<Gene> genesOf(const weasel::Individual& individual,
                          const weasel::Experiment& experiment) {
    const std::vector<bool> matches = experiment.target.matches(individual.genome);
    std::vector<Gene> genes;
    for (const weasel::Allele allele : individual.genome)
        genes.push_back({experiment.alphabet.character(allele), matches[genes.size()]});
    for (const std::uint16_t position : individual.fresh) genes[position].fresh = true;
    return genes;
}

void drawGene(const Gene& gene, ImVec2 corner, ImVec2 size, bool bare) {
    const float gap = std::max(1.0F, std::floor(size.x / 12));
    const ImVec2 from{std::round(corner.x), std::round(corner.y)};
    const ImVec2 to{std::round(corner.x + size.x) - gap, std::round(corner.y + size.y) - gap};
    if (!ImGui::IsRectVisible(from, to)) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = bare ? 0 : size.x / 7;
    const ImU32 tile = gene.matches ? kMatchTile : gene.fresh ? kFreshTile : colours::kControl;
    if (!bare || gene.matches || gene.fresh) list.AddRectFilled(from, to, tile, rounding);
    if (gene.fresh) {
        list.AddRectFilled({from.x, to.y - std::round(size.y / 9)}, to, colours::kWarm, rounding,
                           ImDrawFlags_RoundCornersBottom);
    }
    const ImU32 ink = gene.matches ? kMatchInk : gene.fresh ? colours::kWarm : colours::kDim;
    drawCharacter(gene.character, {(from.x + to.x) / 2, (from.y + to.y) / 2}, size, ink);
}

}  // namespace vida::ui
