// A StateTable to a StateTree.
//
// A node of the tree stands for the rows that can still match once the inputs above it are known.
// What is left of such a row is a remainder: the sets of states that its later inputs must be in,
// and its rank among the rows. Reading a state takes a list of remainders to a list of shorter
// ones, and equal lists are one node. Under `permute` a remainder's sets are in no order and a
// state may use up any of them, so the 40,320 orderings of a row are never written out.
#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/sections.hpp"
#include "life/rules/tables/table_limits.hpp"
#include "life/rules/tree_builder.hpp"

namespace vida::life {
namespace {

class TableCompiler {
public:
    explicit TableCompiler(const StateTable& table)
        : table_{table},
          depths_{static_cast<int>(placesOf(table.neighbourhood).size())},
          images_{imagesOf(table.symmetry, depths_ - 1)},
          builder_{table.states, placesOf(table.neighbourhood)},
          levels_(depths_) {
        // So a set of one state has that state's number.
        Numbers all;
        for (std::uint32_t state = 0; all.size() < std::size_t(table.states); ++state) {
            sets_.add({&state, 1});
            all.push_back(state);
        }
        anyState_ = sets_.add(all);
        for (const TableVariable& variable : table.variables) {
            Numbers states{variable.states.begin(), variable.states.end()};
            std::ranges::sort(states);
            setOfVariable_.push_back(sets_.add(states));
        }
        members_.resize(sets_.size());
        for (std::uint32_t set = 0; set < sets_.size(); ++set)
            for (const std::uint32_t state : sets_[set]) members_[set][state] = true;
        lastSplit_.resize(sets_.size());
    }

    /// The first row that takes the table past kMaxExpandedRows.
    [[nodiscard]] const TableRow* firstRowTooMany() const {
        double total = 0;
        for (const TableRow& row : table_.rows) {
            auto count = static_cast<double>(images_.size());
            for (const int variable : boundVariables(table_, row))
                count *= static_cast<double>(table_.variables[variable].states.size());
            total += count;
            if (total > kMaxExpandedRows) return &row;
        }
        return nullptr;
    }

    /// Nothing if that takes too many steps, or too large a tree.
    std::optional<StateTree> compile() {
        for (const TableRow& row : table_.rows) addChoices(row);
        // A cell that no row matches keeps its state.
        for (int state = 0; state < table_.states; ++state) {
            Numbers sets(depths_, anyState_);
            sets[0] = state;
            addImages(sets, state);
        }
        simplify(wholeRows_);
        const std::uint32_t root = nodeFor(0, wholeRows_);
        if (tooLarge()) return std::nullopt;
        return builder_.finish(root);
    }

private:
    using Numbers = std::vector<std::uint32_t>;

    /// A state in `set` leaves the remainder `next`.
    struct Move {
        std::uint32_t set = 0;
        std::uint32_t next = 0;
    };

    struct Remainder {
        /// The lowest wins. Rows that follow one another and have one result share a rank.
        std::uint32_t rank = 0;
        bool matchesAnything = false;
        std::uint8_t moveCount = 0;
        /// In `moves_`.
        std::uint32_t firstMove = 0;
    };

    struct Level {
        SequenceSet lists;
        /// For each of `lists`.
        Numbers nodes;
        /// Room for the node that is being built.
        std::vector<Move> moves;
        Numbers next;
    };

    /// About as long as a look-up in a hash table takes, in steps.
    static constexpr std::size_t kLookUpSteps = 16;

    [[nodiscard]] bool tooLarge() const {
        return steps_ > kMaxCompileSteps || builder_.entryCount() > kMaxTreeEntries;
    }

    /// Adds the row once for each choice of values for its bound variables.
    void addChoices(const TableRow& row) {
        const std::vector<int> bound = boundVariables(table_, row);
        std::vector<std::size_t> choice(bound.size());
        const auto setOf = [&](const TableEntry& entry) -> std::uint32_t {
            if (!entry.isVariable()) return entry.state;
            const auto found = std::ranges::find(bound, entry.variable);
            return found == bound.end() ? setOfVariable_[entry.variable]
                                        : table_.statesOf(entry)[choice[found - bound.begin()]];
        };
        for (Numbers sets(depths_); !tooLarge();) {
            std::ranges::transform(row.inputs, sets.begin(), setOf);
            addImages(sets, setOf(row.result));
            std::size_t digit = 0;
            while (digit < bound.size() &&
                   ++choice[digit] == table_.variables[bound[digit]].states.size())
                choice[digit++] = 0;
            if (digit == bound.size()) return;
        }
    }

    void addImages(const Numbers& sets, std::uint32_t result) {
        if (resultOfRank_.empty() || resultOfRank_.back() != result)
            resultOfRank_.push_back(result);
        Numbers key(1 + depths_);
        key[0] = static_cast<std::uint32_t>(resultOfRank_.size() - 1);
        key[1] = sets[0];
        for (const std::vector<int>& image : images_) {
            for (int i = 0; i + 1 < depths_; ++i) key[2 + i] = sets[1 + image[i]];
            if (table_.symmetry.permutes) std::sort(key.begin() + 2, key.end());
            wholeRows_.push_back(remainderFor(key));
        }
    }

    /// `key` is a rank, and then the sets that are left.
    std::uint32_t remainderFor(std::span<const std::uint32_t> key) {
        steps_ += kLookUpSteps;
        const std::uint32_t number = keys_.add(key);
        if (number < remainders_.size()) return number;
        remainders_.emplace_back();

        const auto sets = key.subspan(1);
        const bool anyOrder = table_.symmetry.permutes && std::ssize(sets) < depths_;
        std::array<Move, 8> moves;
        std::uint8_t moveCount = 0;
        for (std::size_t used = 0; used < sets.size() && (anyOrder || used == 0); ++used) {
            if (used > 0 && sets[used] == sets[used - 1]) continue;
            std::array<std::uint32_t, 9> shorter{};
            std::copy(key.begin() + 2 + used, key.end(),
                      std::copy_n(key.begin(), 1 + used, shorter.begin()));
            moves[moveCount++] = {sets[used], remainderFor({shorter.data(), sets.size()})};
        }
        remainders_[number] = {key[0], std::ranges::count(sets, anyState_) == std::ssize(sets),
                               moveCount, static_cast<std::uint32_t>(moves_.size())};
        moves_.insert(moves_.end(), moves.begin(), moves.begin() + moveCount);
        return number;
    }

    /// Sorts a list, and drops what can no longer decide anything. A remainder is numbered while
    /// its rank is the latest, so this order is also that of the ranks.
    void simplify(Numbers& list) {
        if (!std::ranges::is_sorted(list)) {
            steps_ += 2 * list.size();
            std::sort(list.begin(), list.end());
        }
        list.erase(std::unique(list.begin(), list.end()), list.end());
        auto sure = std::ranges::find_if(
            list, [this](std::uint32_t each) { return remainders_[each].matchesAnything; });
        if (sure == list.end()) return;
        // Those just before it that give the same result make no difference either.
        const std::uint32_t last = *sure;
        while (sure != list.begin() && resultOf(*(sure - 1)) == resultOf(last)) --sure;
        *sure = last;
        list.erase(sure + 1, list.end());
    }

    [[nodiscard]] std::uint32_t resultOf(std::uint32_t remainder) const {
        return resultOfRank_[remainders_[remainder].rank];
    }

    /// For each state, the lowest one that none of the moves tells apart from it.
    std::array<std::uint8_t, kMaxStates> alikeStates(std::span<const Move> moves) {
        std::array<std::uint8_t, kMaxStates> alike{};
        ++splits_;
        for (const Move move : moves) {
            if (move.set == anyState_ || std::exchange(lastSplit_[move.set], splits_) == splits_)
                continue;
            // The set splits each group into those in it and the rest.
            std::array<std::int16_t, kMaxStates> leaderOfOtherPart;
            std::fill_n(leaderOfOtherPart.begin(), table_.states, -1);
            const auto& members = members_[move.set];
            for (int state = 0; state < table_.states; ++state) {
                if (members[state] == members[alike[state]]) continue;
                std::int16_t& leader = leaderOfOtherPart[alike[state]];
                if (leader < 0) leader = static_cast<std::int16_t>(state);
                alike[state] = static_cast<std::uint8_t>(leader);
            }
            steps_ += table_.states;
        }
        return alike;
    }

    std::uint32_t nodeFor(int depth, const Numbers& list) {
        if (depth == depths_) return resultOf(list.front());
        Level& level = levels_[depth];
        const std::uint32_t number = level.lists.add(list);
        steps_ += kLookUpSteps + list.size();
        if (number < level.nodes.size()) return level.nodes[number];

        level.moves.clear();
        for (const std::uint32_t each : list) {
            const auto first = moves_.begin() + remainders_[each].firstMove;
            level.moves.insert(level.moves.end(), first, first + remainders_[each].moveCount);
        }
        const auto alike = alikeStates(level.moves);
        std::array<std::uint32_t, kMaxStates> entries{};
        for (int state = 0; state < table_.states; ++state) {
            if (alike[state] != state) {
                entries[state] = entries[alike[state]];
                continue;
            }
            level.next.clear();
            for (const Move move : level.moves)
                if (members_[move.set][state]) level.next.push_back(move.next);
            steps_ += level.moves.size();
            simplify(level.next);
            entries[state] = nodeFor(depth + 1, level.next);
            if (tooLarge()) return 0;
        }
        steps_ += kLookUpSteps + table_.states;
        level.nodes.push_back(builder_.node(depth, std::span{entries}.first(table_.states)));
        return level.nodes.back();
    }

    const StateTable& table_;
    int depths_;
    std::vector<std::vector<int>> images_;
    StateTreeBuilder builder_;
    std::vector<Level> levels_;
    std::size_t steps_ = 0;

    SequenceSet sets_;
    std::uint32_t anyState_ = 0;
    Numbers setOfVariable_;
    /// For each of `sets_`: its states, and the last call of `alikeStates` that took it in.
    std::vector<std::bitset<kMaxStates>> members_;
    Numbers lastSplit_;
    std::uint32_t splits_ = 0;

    SequenceSet keys_;
    /// For each of `keys_`.
    std::vector<Remainder> remainders_;
    std::vector<Move> moves_;
    Numbers resultOfRank_;
    Numbers wholeRows_;
};

}  // namespace

Result<StateTree> compileTable(const StateTable& table, std::string_view source) {
    TableCompiler compiler{table};
    if (const TableRow* row = compiler.firstRowTooMany())
        return fail(
            "{}:{}:1: with each value of its repeated variables written out, this row takes the "
            "table past the limit of {} rows; give variables that need not be equal different "
            "names",
            source, row->line, trNumber(kMaxExpandedRows));
    if (auto tree = compiler.compile()) return std::move(*tree);
    return fail(
        "{}: the table is too intricate: its decision tree passes the limit of {} entries, or of "
        "{} "
        "steps to build; use fewer states, or fewer rows that overlap",
        source, trNumber(kMaxTreeEntries), trNumber(kMaxCompileSteps));
}

}  // namespace vida::life
