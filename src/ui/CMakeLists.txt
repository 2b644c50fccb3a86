vida_library(ui
    PUBLIC vida::life_render vida::lenia_render vida::show vida::ui_shell
    PRIVATE vida::ecosystem_render vida::ui_life vida::ui_ecosystem vida::ui_weasel
        vida::ui_lenia imgui)
