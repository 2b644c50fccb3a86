vida_library(ui_lenia PUBLIC vida::lenia_render vida::lenia_session vida::ui_shell PRIVATE imgui)
