vida_library(ui_life PUBLIC vida::life_running vida::life_render vida::ui_shell
    PRIVATE vida::life_search vida::learn imgui)
