#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/limits.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

/// Builds a tree from node lines. Multi-state files also have nodes of 2 by 2 and 4 by 4 cells,
/// which are gathered into the tree's leaves.
class NodeReader {
public:
    NodeReader(const TextSource& source, int states) : source_{source}, states_{states} {}

    Status add(std::string_view line) {
        return startsWithOneOf(line, ".*$") ? addLeaf(line) : addBranch(line);
    }

    Result<QuadTree> finish(std::string_view lastLine) {
        if (lines_.empty()) return QuadTree{.centre = kMacrocellCentre};
        // A file that lost its end would otherwise load as some part of the pattern.
        const auto unused = std::ranges::count(lines_, false, &NodeLine::used) - 1;
        if (unused > 0) source_.leaveOut(tr("the nodes outside its last one"));
        if (unused > 0)
            source_.warn(trn("it may be cut short: its last node ({1}) leaves out {0} other",
                             "it may be cut short: its last node ({1}) leaves out {0} others",
                             unused, printable(lastLine)));
        if (const NodeLine root = lines_.back(); root.level < QuadTree::kLeafLevel) {
            QuadTree::Leaf cells{};
            const int margin = 4 - root.level;  // A root of side 2 or 4, in the middle of 8.
            paste(cells, small_[root.index], margin, margin);
            tree_ = {};
            keep(QuadTree::kLeafLevel, cells);
        }
        tree_.centre = kMacrocellCentre;
        return std::move(tree_);
    }

private:
    struct NodeLine {
        int level;
        /// Into `small_` below the level of a leaf; else a NodeId.
        std::uint32_t index;
        bool used = false;
    };

    static void paste(QuadTree::Leaf& into, const QuadTree::Leaf& from, int x, int y) {
        for (int plane = 0; plane < kMaxPlanes; ++plane) into[plane] |= from[plane] << (8 * y + x);
    }

    void keep(const QuadTree::Node& node) {
        tree_.nodes.push_back(node);
        lines_.push_back({node.level, static_cast<QuadTree::NodeId>(tree_.nodes.size())});
    }

    void keep(int level, const QuadTree::Leaf& cells) {
        if (level == QuadTree::kLeafLevel) {
            keep({level, {static_cast<QuadTree::NodeId>(tree_.leaves.size())}});
            tree_.leaves.push_back(cells);
        } else {
            lines_.push_back({level, static_cast<std::uint32_t>(small_.size())});
            small_.push_back(cells);
        }
    }

    Status addLeaf(std::string_view line) {
        QuadTree::Leaf cells{};
        int x = 0;
        int y = 0;
        for (; !line.empty(); line.remove_prefix(1)) {
            if (line.front() == '$') {
                x = 0;
                y = std::min(y + 1, 8);
            } else if (!startsWithOneOf(line, ".*")) {
                return source_.failAt(line, "unexpected {} in a leaf; expected '.', '*' or '$'",
                                      quotedCharacter(line));
            } else if (x >= 8 || y >= 8) {
                return source_.failAt(line, "a leaf holds only 8 by 8 cells");
            } else {
                cells[0] |= Word{line.front() == '*'} << (8 * y + x++);
            }
        }
        keep(QuadTree::kLeafLevel, cells);
        return {};
    }

    Result<std::int64_t> numberOf(std::string_view word) const {
        const auto number = parseInteger(word);
        if (!number || *number < 0)
            return source_.failAt(word,
                                  "expected a node as five numbers: its level and 4 children");
        return *number;
    }

    /// The `index` of a child, or nothing for an empty one.
    Result<std::optional<std::uint32_t>> childOf(std::string_view word, int level) {
        VIDA_TRY(const std::size_t number, numberOf(word));
        if (number == 0) return std::nullopt;
        if (number > lines_.size())
            return source_.failAt(word, "node {} is not defined yet", number);
        NodeLine& child = lines_[number - 1];
        if (child.level != level - 1)
            return source_.failAt(word, "node {} has level {}, but a node of level {} needs {}",
                                  number, child.level, level, level - 1);
        child.used = true;
        return child.index;
    }

    Result<QuadTree::Leaf> cellOf(std::string_view word) const {
        VIDA_TRY(const std::int64_t state, numberOf(word));
        if (state >= states_)
            return source_.failAt(word, "a cell is in state {}, but the rule has only {} states",
                                  state, states_);
        QuadTree::Leaf cell{};
        for (int plane = 0; plane < kMaxPlanes; ++plane) cell[plane] = state >> plane & 1;
        return cell;
    }

    Status addBranch(std::string_view line) {
        const std::string_view first = takeWord(line);
        VIDA_TRY(const std::int64_t number, numberOf(first));
        if (number < 1 || number > kMaxMacrocellLevel)
            return source_.failAt(first, "a node's level must be from 1 to {}", kMaxMacrocellLevel);
        QuadTree::Node node{static_cast<int>(number)};
        QuadTree::Leaf cells{};
        for (int q = 0; q < 4; ++q) {
            const std::string_view word = takeWord(line);
            if (node.level == 1) {
                VIDA_TRY(const QuadTree::Leaf cell, cellOf(word));
                paste(cells, cell, q & 1, q >> 1);
                continue;
            }
            VIDA_TRY(const auto child, childOf(word, node.level));
            if (!child) continue;
            if (node.level > QuadTree::kLeafLevel)
                node.children[q] = *child;
            else
                paste(cells, small_[*child], (q & 1) << (node.level - 1),
                      (q >> 1) << (node.level - 1));
        }
        if (!line.empty()) return source_.failAt(line, "a node has only 4 children");
        if (node.level > QuadTree::kLeafLevel)
            keep(node);
        else
            keep(node.level, cells);
        return {};
    }

    const TextSource& source_;
    int states_;
    QuadTree tree_;
    std::vector<NodeLine> lines_;
    std::vector<QuadTree::Leaf> small_;
};

}  // namespace

bool marksMacrocell(std::string_view line) {
    return startsWithAnyCase(line, "[m2]");
}

bool looksLikeMacrocell(std::string_view line, std::string_view /*text*/) {
    if (line.starts_with("1 "))
        return line.find_first_not_of("0123456789 ") == line.npos &&
               std::ranges::count(line, ' ') == 4;
    return line.find_first_not_of(".*$") == line.npos && line.find('*') != line.npos &&
           line.ends_with('$');
}

Result<Pattern> readMacrocell(const TextSource& source) {
    Pattern pattern{.positioned = true};
    std::string_view rule;
    for (Lines lines{source.text}; const auto line = lines.next();)
        rule = afterTag(*line, "#r").value_or(rule);
    VIDA_CHECK(source.applyRule(rule, pattern));

    NoteFilter notes{source, pattern.description};
    NodeReader nodes{source, statesOf(pattern)};
    std::string_view lastNode;
    for (Lines lines{source.text}; const auto line = lines.next();) {
        if (marksMacrocell(*line) || afterTag(*line, "#r")) continue;
        if (startsWithAnyCase(*line, "#frame")) {
            source.leaveOut(tr("its timeline"));
            continue;
        }
        if (const auto text = afterTag(*line, "#g")) {
            const auto generation = Count::parse(*text);
            if (!generation) return source.failAt(*text, "#G: {}", generation.error().message);
            pattern.generation = *generation;
            continue;
        }
        VIDA_TRY(const bool isNode, notes.isData(*line));
        if (!isNode) continue;
        VIDA_CHECK(nodes.add(*line));
        lastNode = *line;
    }
    VIDA_TRY(pattern.content, nodes.finish(lastNode));
    return pattern;
}

}  // namespace vida::life
