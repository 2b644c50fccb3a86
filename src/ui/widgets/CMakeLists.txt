vida_library(ui_widgets PUBLIC vida::window vida::simulation vida::view PRIVATE imgui glfw)
