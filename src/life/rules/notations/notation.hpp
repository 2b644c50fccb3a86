#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "life/rules/rule.hpp"

/// The ways of writing a rule. Each is a file in this folder and a row of the table in
/// rule_text.cpp.
namespace vida::life {

/// Reads rule text from left to right, skipping white space.
class RuleScanner {
public:
    explicit RuleScanner(std::string_view text) : text_{text} { skipSpace(); }

    [[nodiscard]] bool done() const { return next_ == text_.size(); }
    /// In lower case; '\0' at the end.
    [[nodiscard]] char peek() const;
    /// In its own case.
    char take();
    /// Takes `expected`, given in lower case, if it comes next.
    bool accept(char expected);
    Status expect(char expected, std::string_view meaning);
    /// A decimal number from `low` to `high`; `what` names it in the error.
    Result<int> number(std::string_view what, int low, int high);
    /// What is left, in lower case and without white space.
    [[nodiscard]] std::string rest() const;
    /// An error that points at the next character.
    [[nodiscard]] tl::unexpected<Error> wrong(std::string_view why) const;

private:
    void skipSpace();

    std::string_view text_;
    std::size_t next_ = 0;
};

// `text` is in lower case and without white space.
bool looksLikeMap(std::string_view text);
Result<Rule> readMap(RuleScanner& in);
std::string writeMap(const BlockTable& table);

bool looksLikeLargerThanLife(std::string_view text);
Result<Rule> readLargerThanLife(RuleScanner& in);
std::string writeLargerThanLife(const RangeCounts& counting);
/// What follows N. `counts` has its range and its states already.
Status readNeighbourhood(RuleScanner& in, RangeCounts& counts);
std::string writeNeighbourhood(const RangeCounts& counts);

bool looksLikeWolfram(std::string_view text);
Result<Rule> readWolfram(RuleScanner& in);
std::string writeWolfram(const BlockTable& table);

bool looksLikeCatagolueRange(std::string_view text);
Result<Rule> readCatagolueRange(RuleScanner& in);

bool looksLikeBirthSurvival(std::string_view text);
Result<Rule> readBirthSurvival(RuleScanner& in);
/// For a table that is a count of neighbours, or isotropic in its own shape.
std::string writeBirthSurvival(const BlockTable& table);

}  // namespace vida::life
