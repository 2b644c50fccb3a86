vida_library(ui_widgets PUBLIC vida::window vida::simulation vida::view PRIVATE imgui glfw)
vida_embed(vida_ui_widgets fonts "" ${VIDA_FONT_FILES})
