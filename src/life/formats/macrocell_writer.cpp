#include <fmt/compile.h>
#include <array>
#include <bit>
#include <iterator>
#include <map>

#include "life/cells/recentre.hpp"
#include "life/formats/cell_builder.hpp"
#include "life/formats/embedded_rule.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

/// Writes the nodes that a root reaches and that hold cells, children first.
class NodeWriter {
public:
    NodeWriter(const QuadTree& tree, bool multiState, std::string& text)
        : tree_{tree}, multiState_{multiState}, text_{text}, numbers_(tree.nodes.size() + 1) {
        numbers_[0] = 0;
    }

    /// Returns the node's number in the file.
    std::uint32_t write(QuadTree::NodeId id) {
        if (numbers_[id]) return *numbers_[id];
        const QuadTree::Node& node = tree_.nodes[id - 1];
        if (node.level > QuadTree::kLeafLevel) {
            Numbers children{};
            for (int q = 0; q < 4; ++q) children[q] = write(node.children[q]);
            numbers_[id] = branch(node.level, children);
        } else {
            const QuadTree::Leaf& cells = tree_.leaves[node.children[0]];
            numbers_[id] = multiState_ ? square(cells, node.level, 0) : leaf(cells[0]);
        }
        return *numbers_[id];
    }

private:
    using Numbers = std::array<std::uint32_t, 4>;

    std::uint32_t branch(int level, const Numbers& children) {
        if (children == Numbers{}) return 0;
        fmt::format_to(std::back_inserter(text_), FMT_COMPILE("{} {} {} {} {}\n"), level,
                       children[0], children[1], children[2], children[3]);
        return ++written_;
    }

    std::uint32_t leaf(Word cells) {
        if (cells == 0) return 0;
        for (; cells != 0; cells >>= 8) {
            for (Word row = cells & 0xff; row != 0; row >>= 1) text_ += ".*"[row & 1];
            text_ += '$';
        }
        text_ += '\n';
        return ++written_;
    }

    /// The part of a leaf that starts at bit `corner`: a node's number, or at level 0 a state.
    std::uint32_t square(const QuadTree::Leaf& cells, int level, int corner) {
        if (level == 0) {
            std::uint32_t state = 0;
            for (int plane = 0; plane < kMaxPlanes; ++plane)
                state |= (cells[plane] >> corner & 1) << plane;
            return state;
        }
        Numbers children{};
        for (int q = 0; q < 4; ++q)
            children[q] =
                square(cells, level - 1, corner + ((8 * (q >> 1) + (q & 1)) << (level - 1)));
        const auto [known, isNew] = squares_[level - 1].try_emplace(children);
        if (isNew) known->second = branch(level, children);
        return known->second;
    }

    const QuadTree& tree_;
    bool multiState_;
    std::string& text_;
    std::vector<std::optional<std::uint32_t>> numbers_;
    std::array<std::map<Numbers, std::uint32_t>, QuadTree::kLeafLevel> squares_;
    std::uint32_t written_ = 0;
};

}  // namespace

Result<std::string> toMacrocell(const Pattern& pattern) {
    QuadTree rebuilt;
    const QuadTree* tree = std::get_if<QuadTree>(&pattern.content);
    if (tree == nullptr || tree->centre != kMacrocellCentre) {
        rebuilt = tree != nullptr
                      ? recentred(*tree, kMacrocellCentre)
                      : QuadTree::fromCells(std::get<Cells>(pattern.content), kMacrocellCentre);
        tree = &rebuilt;
    }
    std::string text = fmt::format("[M2] (vida)\n#R {}\n", ruleAndGridOf(pattern));
    if (!pattern.generation.isZero()) text += "#G " + pattern.generation.toString() + '\n';
    text += writeNotes(pattern.description, kHashTags);
    // Golly reads a table's cells only in the form for many states, even if it has two.
    const bool multiState = statesOf(pattern) > 2 || hasDyingCells(pattern.content) ||
                            (pattern.rule && pattern.rule->file() != nullptr);
    NodeWriter{*tree, multiState, text}.write(static_cast<QuadTree::NodeId>(tree->nodes.size()));
    text += embeddedRuleText(pattern, Embedding::AsComments);
    return text;
}

}  // namespace vida::life
