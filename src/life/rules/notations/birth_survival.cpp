// B3/S23 and 23/3, with letters for arrangements, a number of states, and a final H or V.
#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/hensel.hpp"
#include "life/rules/notations/notation.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kStatesName = translatable("the number of states");

/// What a rule's text says of one neighbour count.
struct CountMention {
    /// The letters of the arrangements that it takes in.
    std::string letters;
    /// Whether it names them one by one, as 2ak does, and unlike 2 or 2-a.
    bool listed = false;

    /// 2a2k is a long way to write 2ak, but 3-a3 both leaves out 3a and takes it in.
    [[nodiscard]] bool agreesWith(const CountMention& other) const {
        return letters == other.letters || (listed && other.listed);
    }
};

class BirthSurvivalReader {
public:
    explicit BirthSurvivalReader(RuleScanner& in) : in_{in} {
        const std::string text = in.rest();
        if (text.ends_with('h')) shape_ = Neighbourhood::Hexagonal;
        if (text.ends_with('v')) shape_ = Neighbourhood::Diamond;
    }

    Result<Rule> read() {
        const bool statesFirst = in_.accept('g');
        if (statesFirst) {
            VIDA_TRY(states_, in_.number(kStatesName, 2, kMaxStates));
            acceptSlash();
        }
        const bool labelled = in_.peek() == 'b' || in_.peek() == 's';
        VIDA_CHECK(labelled ? readLabelledHalves() : readBareHalves());
        if (in_.peek() == 'g' || (acceptSlash() && (states_ == 2 || !in_.done()))) {
            if (!in_.accept('c')) in_.accept('g');
            VIDA_TRY(const int states, in_.number(kStatesName, 2, kMaxStates));
            if (statesFirst && states != states_)
                return fail("it gives both {} and {} states", states_, states);
            states_ = states;
        }
        if (in_.rest() == "h" || in_.rest() == "v") in_.take();
        if (!in_.done())
            return in_.wrong(tr("expected a neighbour count from 0 to 8, as in B3/S23"));
        if (hasLetters_) return ruleOfLetters({table_, shape_, states_});
        return Rule::totalistic(birth_, survival_, shape_, states_);
    }

private:
    bool acceptSlash() { return in_.accept('/') || in_.accept('_'); }

    [[nodiscard]] std::string wordsOnLetters(int count, std::string_view known) const {
        if (shape_ == Neighbourhood::Hexagonal)
            return tr("{} takes only the letters {} in a hexagonal rule", count, known);
        if (std::string_view{"omp"}.find(in_.peek()) != std::string_view::npos)
            return tr("{} takes only the letters {}; for o, m and p, end the rule with H", count,
                      known);
        return tr("{} takes only the letters {}", count, known);
    }

    Status readLabelledHalves() {
        const bool survivalFirst = toLower(in_.take()) == 's';
        VIDA_CHECK(readHalf(survivalFirst));
        const bool slash = acceptSlash();
        if (in_.accept(survivalFirst ? 'b' : 's')) return readHalf(!survivalFirst);
        // After a slash the second label may be left out, as in B3/23.
        if (slash && in_.peek() != 'c' && in_.peek() != 'g') return readHalf(!survivalFirst);
        if (slash)
            return in_.wrong(survivalFirst ? tr("expected B and the birth counts")
                                           : tr("expected S and the survival counts"));
        return {};
    }

    Status readBareHalves() {
        VIDA_CHECK(readHalf(true));
        if (!acceptSlash())
            return in_.wrong(tr("expected '/' between survival and birth, as in 23/3"));
        in_.accept('b');
        return readHalf(false);
    }

    Status readHalf(bool survival) {
        const int most = neighbourCount(shape_, 1);
        std::array<std::optional<CountMention>, 9> mentions;
        while (isDigit(in_.peek())) {
            const RuleScanner start = in_;
            const int count = in_.peek() - '0';
            if (count > most) return in_.wrong(tr("a neighbour count cannot exceed {}", most));
            in_.take();
            (survival ? survival_ : birth_).add(count, count);
            VIDA_TRY(const CountMention mention, readLetters(count, survival ? kCentreBit : 0));
            if (!mentions[count]) mentions[count] = mention;
            if (!mention.agreesWith(*mentions[count]))
                return start.wrong(tr(
                    "this contradicts the earlier {}; give each count once, with all its letters",
                    count));
        }
        return {};
    }

    Result<CountMention> readLetters(int count, Block centre) {
        const std::vector<HenselClass> classes = henselClasses(count, shape_);
        std::string known;
        for (const HenselClass& each : classes) known += each.letter;

        const bool negated = in_.accept('-');
        std::string letters;
        while (isLetter(in_.peek()) &&
               std::string_view{"bsghv"}.find(in_.peek()) == std::string_view::npos) {
            if (shape_ == Neighbourhood::Diamond)
                return in_.wrong(tr("letters cannot be combined with V"));
            if (classes.size() == 1) return in_.wrong(tr("{} takes no letters", count));
            if (known.find(in_.peek()) == std::string::npos)
                return in_.wrong(wordsOnLetters(count, known));
            letters += toLower(in_.take());
        }
        if (negated && letters.empty()) return in_.wrong(tr("expected letters after '-'"));
        hasLetters_ = hasLetters_ || !letters.empty();
        CountMention mention{.listed = !letters.empty() && !negated};
        for (const HenselClass& each : classes) {
            if (!letters.empty() && (letters.find(each.letter) != std::string::npos) == negated)
                continue;
            setClass(table_, each.example | centre, true, shape_);
            mention.letters += each.letter;
        }
        return mention;
    }

    RuleScanner& in_;
    Neighbourhood shape_ = Neighbourhood::Square;
    int states_ = 2;
    bool hasLetters_ = false;
    CountSet birth_;
    CountSet survival_;
    BlockSet table_;
};

std::string writeHalf(const BlockTable& table, bool survival) {
    const std::optional<RangeCounts> counts = countsOf(table);
    std::string text;
    for (int count = 0; count <= neighbourCount(table.shape, 1); ++count) {
        const auto digit = static_cast<char>('0' + count);
        if (counts) {
            if (counts->nextAlive(survival, count)) text += digit;
            continue;
        }
        std::string present;
        std::string absent;
        for (const HenselClass& each : henselClasses(count, table.shape))
            (table.lives[each.example | (survival ? kCentreBit : 0)] ? present : absent) +=
                each.letter;
        if (present.empty()) continue;
        if (table.shape == Neighbourhood::Square) {  // Hexagonal letters keep the order o, m, p.
            std::ranges::sort(present);
            std::ranges::sort(absent);
        }
        text += digit;
        if (!absent.empty()) text += absent.size() + 1 < present.size() ? '-' + absent : present;
    }
    return text;
}

}  // namespace

bool looksLikeBirthSurvival(std::string_view text) {
    if (text.empty()) return false;
    if (isDigit(text[0]) || text[0] == '/') return true;
    const bool label = text[0] == 'b' || text[0] == 's' || text[0] == 'g';
    // Other text that starts with these letters is a name, such as "Banks-I".
    return label &&
           (text.size() == 1 || !isLetter(text[1]) || text.find('/') != std::string_view::npos ||
            text.find_first_not_of("bshv012345678") == std::string_view::npos);
}

Result<Rule> readBirthSurvival(RuleScanner& in) {
    return BirthSurvivalReader{in}.read();
}

std::string writeBirthSurvival(const BlockTable& table) {
    const std::string_view shape = table.shape == Neighbourhood::Hexagonal ? "H"
                                   : table.shape == Neighbourhood::Diamond ? "V"
                                                                           : "";
    const std::string birth = writeHalf(table, false);
    const std::string survival = writeHalf(table, true);
    if (table.states == 2) return fmt::format("B{}/S{}{}", birth, survival, shape);
    return fmt::format("{}/{}/{}{}", survival, birth, table.states, shape);
}

}  // namespace vida::life
