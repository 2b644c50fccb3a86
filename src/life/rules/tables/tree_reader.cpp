// The text of a @TREE section to a StateTree.
#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/sections.hpp"
#include "life/rules/tables/table_limits.hpp"
#include "life/rules/tree_builder.hpp"

namespace vida::life {
namespace {

std::span<const int> inputsOfGollyTree(int neighbours) {
    using namespace place;
    static constexpr int kInputs[] = {kNorthWest, kNorthEast, kSouthWest, kSouthEast, kNorth,
                                      kWest,      kEast,      kSouth,     kCentre};
    return std::span{kInputs}.last(neighbours + 1);
}

class TreeReader {
public:
    explicit TreeReader(const RuleSection& section) : in_{section} {}

    Result<StateTree> read() {
        while (const auto line = in_.nextLine()) {
            const std::vector<std::string_view> words =
                wordsOf(line->substr(0, line->find('#')), "=");
            if (!words.empty())
                VIDA_CHECK(isDigit(words[0][0]) ? readNode(words) : readSetting(words));
        }
        VIDA_CHECK(checkSettings(in_.end()));
        if (std::ssize(nodes_) != declaredNodes_)
            return in_.failAt(in_.end(),
                              "the tree ends after {} of the {} nodes that num_nodes gives",
                              nodes_.size(), declaredNodes_);
        if (nodes_.back().level != neighbours_ + 1)
            return in_.failAt(in_.end(),
                              "the last node is the root, so its level must be {}, not {}",
                              neighbours_ + 1, nodes_.back().level);
        return builder_->finish(nodes_.back().built);
    }

private:
    struct Node {
        int level = 0;
        std::uint32_t built = 0;
    };

    Status readSetting(const std::vector<std::string_view>& words) {
        const std::string key = lowered(words[0]);
        if (words.size() < 2 ||
            (key != "num_states" && key != "num_neighbors" && key != "num_nodes"))
            return in_.failAt(words[0],
                              "expected a node, or num_states, num_neighbors or num_nodes with its "
                              "value, not '{}'",
                              printable(words[0], 40));
        if (builder_) return in_.failAt(words[0], "{} must come before the first node", key);
        if (key == "num_states") {
            VIDA_TRY(states_, in_.number(words[1], key, 2, kMaxStates));
        } else if (key == "num_nodes") {
            VIDA_TRY(declaredNodes_, in_.number(words[1], key, 1, kMaxTreeEntries / 2));
        } else if (words[1] == "4" || words[1] == "8") {
            neighbours_ = words[1][0] - '0';
        } else {
            return in_.failAt(words[1], "num_neighbors must be 4 or 8, not '{}'",
                              printable(words[1], 40));
        }
        return {};
    }

    Status checkSettings(std::string_view place) {
        const char* missing = states_ == 0          ? "num_states"
                              : neighbours_ == 0    ? "num_neighbors"
                              : declaredNodes_ == 0 ? "num_nodes"
                                                    : nullptr;
        if (missing != nullptr)
            return in_.failAt(place, "the tree needs a line that sets {} before this point",
                              missing);
        if (static_cast<std::size_t>(declaredNodes_) * states_ > kMaxTreeEntries)
            return in_.failAt(place, "{} nodes of {} states pass the limit of {} entries in a tree",
                              declaredNodes_, states_, trNumber(kMaxTreeEntries));
        if (!builder_) builder_.emplace(states_, inputsOfGollyTree(neighbours_));
        return {};
    }

    Status readNode(const std::vector<std::string_view>& words) {
        VIDA_CHECK(checkSettings(words[0]));
        if (std::ssize(nodes_) == declaredNodes_)
            return in_.failAt(words[0], "this node is one more than the {} that num_nodes gives",
                              declaredNodes_);
        VIDA_TRY(const int level,
                 in_.number(words[0], translatable("a node's level"), 1, neighbours_ + 1));
        if (std::ssize(words) != states_ + 1)
            return in_.failAt(words.back(),
                              "a node needs an entry for each of the {} states after its level, "
                              "and this one has {}",
                              states_, words.size() - 1);
        std::vector<std::uint32_t> entries(states_);
        for (int state = 0; state < states_; ++state) {
            VIDA_TRY(entries[state], readEntry(words[state + 1], level));
        }
        nodes_.push_back({level, builder_->node(neighbours_ + 1 - level, entries)});
        return {};
    }

    Result<std::uint32_t> readEntry(std::string_view word, int level) const {
        if (level == 1) return in_.number(word, translatable("a state"), 0, states_ - 1);
        const std::int64_t number = parseInteger(word).value_or(-1);
        if (number < 0 || number >= std::ssize(nodes_) || nodes_[number].level != level - 1)
            return in_.failAt(word, "'{}' is not the number of an earlier node of level {}",
                              printable(word, 40), level - 1);
        return nodes_[number].built;
    }

    RuleSection in_;
    int states_ = 0;
    int neighbours_ = 0;
    int declaredNodes_ = 0;
    std::optional<StateTreeBuilder> builder_;
    std::vector<Node> nodes_;
};

}  // namespace

Result<StateTree> readTreeSection(RuleSection section) {
    return TreeReader{section}.read();
}

}  // namespace vida::life
