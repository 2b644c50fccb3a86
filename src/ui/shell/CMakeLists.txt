vida_library(ui_shell PUBLIC vida::life_session vida::ui_widgets PRIVATE imgui glfw)
