#pragma once

#include <array>
#include <optional>

#include "life/rules/rule.hpp"
#include "ui/widgets/controls.hpp"

namespace vida::ui {

/// The list of families, the number of states, and the controls of the rule's own family.
class FamilyEditor {
public:
    FamilyEditor();

    [[nodiscard]] std::span<const Option> families() const { return families_; }
    /// The nearest rule of that one of `families()`, whose controls are shown from now on.
    life::Rule convert(const life::Rule& rule, std::size_t family);

    /// Returns the rule as edited, if it was. One that does not decay has no controls here.
    std::optional<life::Rule> draw(const life::Rule& rule);

private:
    enum class Kind {
        LifeLike,
        Generations,
        Isotropic,
        Hexagonal,
        HexagonalIsotropic,
        VonNeumann,
        Map,
        LargerThanLife,
        Wolfram
    };

    [[nodiscard]] Kind kindOf(const life::Rule& rule) const;
    std::optional<life::Rule> editTable(const life::WrittenTable& rule, Kind kind);

    /// In the order of Kind.
    std::array<Option, 9> families_;
    /// Whether a rule that only counts is shown with its letters.
    bool lettersWanted_ = false;
    int letterCount_ = 2;
    life::Block block_ = 0b000'010'111;
    int brushWeight_ = 2;
};

}  // namespace vida::ui
