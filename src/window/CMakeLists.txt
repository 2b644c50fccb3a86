vida_library(window PUBLIC vida::gl PRIVATE glfw ${CMAKE_DL_LIBS})
target_compile_definitions(vida_window PRIVATE GLFW_INCLUDE_NONE)

# CMake's own OpenGL::EGL would also link to libOpenGL, which glad makes needless.
find_library(EGL_LIBRARY EGL)
find_path(EGL_INCLUDE_DIR EGL/egl.h)
if(EGL_LIBRARY AND EGL_INCLUDE_DIR)
    target_link_libraries(vida_window PRIVATE ${EGL_LIBRARY})
    target_include_directories(vida_window SYSTEM PRIVATE ${EGL_INCLUDE_DIR})
    target_compile_definitions(vida_window PRIVATE VIDA_HAS_EGL EGL_NO_X11)
endif()

find_library(WAYLAND_CLIENT_LIBRARY wayland-client)
find_path(WAYLAND_CLIENT_INCLUDE_DIR wayland-client.h)
if(WAYLAND_CLIENT_LIBRARY AND WAYLAND_CLIENT_INCLUDE_DIR)
    target_link_libraries(vida_window PRIVATE ${WAYLAND_CLIENT_LIBRARY})
    target_include_directories(vida_window SYSTEM PRIVATE ${WAYLAND_CLIENT_INCLUDE_DIR})
    target_compile_definitions(vida_window PRIVATE VIDA_HAS_WAYLAND)
endif()
