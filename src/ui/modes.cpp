#include "base/text.hpp"
#include "base/translation.hpp"
#include "ui/ecosystem/ecosystem_mode.hpp"
#include "ui/lenia/lenia_mode.hpp"
#include "ui/life/life_mode.hpp"
#include "ui/shell/mode.hpp"
#include "ui/weasel/weasel_mode.hpp"

namespace vida::ui {

std::span<const ModeType> modeTypes() {
    static constexpr ModeType kModeTypes[] = {
        {"life", translatable("Life"), translatable("Conway's Game of Life, and rules like it"),
         openLifeMode, previewLifePaletteItems},
        {"ecosystem", translatable("Ecosystem"),
         translatable("Cells that move, eat, divide and evolve"), openEcosystemMode},
        {"weasel", translatable("Weasel"),
         translatable("Dawkins' weasel: selection against blind chance"), openWeaselMode},
        {"lenia", translatable("Lenia"),
         translatable("Life made continuous, with soft creatures that swim"), openLeniaMode,
         previewLeniaPaletteItems},
    };
    return kModeTypes;
}

Status checkModeName(std::string_view name) {
    std::string names;
    for (const ModeType& type : modeTypes()) {
        if (type.name == name) return {};
        names += fmt::format("{}{}", names.empty() ? "" : ", ", type.name);
    }
    return fail("'{}' is not a mode; use one of {}", printable(name), names);
}

}  // namespace vida::ui
