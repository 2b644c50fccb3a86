vida_library(ui_weasel PUBLIC vida::weasel_session vida::ui_shell PRIVATE imgui)
