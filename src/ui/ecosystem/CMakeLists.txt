vida_library(ui_ecosystem PUBLIC vida::ecosystem_render vida::ui_shell PRIVATE imgui)
