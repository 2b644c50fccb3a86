#include "ui/shell/language_switch.hpp"

#include "base/language_choice.hpp"
#include "base/translation.hpp"
#include "life/session/settings.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

std::vector<Option> languageOptions() {
    std::vector<Option> options;
    for (const Language& language : languages()) options.push_back({language.code, language.name});
    options.push_back({std::string{life::kAutomaticLanguage}, tr("As the system")});
    return options;
}

void switchLanguage(const Shell& shell, const std::string& code) {
    setLanguage(code == life::kAutomaticLanguage ? languageOfEnvironment() : code);
    life::SettingsFile* file = shell.launch.settings;
    if (file == nullptr) return;
    life::Settings changed = file->values();
    changed.language = code;
    shell.notices.check(file->save(changed));
}

}  // namespace

void addLanguageActions(const Shell& shell, std::vector<Action>& actions) {
    const std::vector<Option> options = languageOptions();
    for (std::size_t i = 0; i < options.size(); ++i)
        actions.push_back(
            {.id = "language/" + options[i].id,
             .label = [i] { return tr("Language: {}", languageOptions()[i].label); },
             .run = [&shell, code = options[i].id] { switchLanguage(shell, code); },
             // Whoever cannot read the language in use must still find the way out of it.
             .names = [i] { return languageOptions()[i].label + ",language,idioma,llengua"; }});
}

void drawLanguageChoice(const Shell& shell) {
    const std::vector<Option> options = languageOptions();
    caption(tr("Language"));
    if (const int picked = choice("language", currentLanguage().code, options,
                                  tr("The language of the window and of the commands"));
        picked >= 0)
        switchLanguage(shell, options[picked].id);
}

}  // namespace vida::ui
