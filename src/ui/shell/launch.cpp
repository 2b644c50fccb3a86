#include "ui/shell/launch.hpp"

#include "view/theme.hpp"

namespace vida::ui {

bool Launch::startsLight() const {
    std::optional<std::string> name = view.theme;
    if (!name && settings != nullptr) name = settings->values().theme;
    const auto theme = vida::view::findTheme(name.value_or(""));
    return theme && (*theme)->light();
}

}  // namespace vida::ui
