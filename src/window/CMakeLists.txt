vida_library(platform PUBLIC vida::gl PRIVATE glfw ${CMAKE_DL_LIBS})
target_compile_definitions(vida_platform PRIVATE GLFW_INCLUDE_NONE)
# windows.h would spill its macros into the files after it.
set_source_files_properties(child_process_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# CMake's own OpenGL::EGL would also link to libOpenGL, which glad makes needless.
find_library(EGL_LIBRARY EGL)
find_path(EGL_INCLUDE_DIR EGL/egl.h)
if(EGL_LIBRARY AND EGL_INCLUDE_DIR)
    target_link_libraries(vida_platform PRIVATE ${EGL_LIBRARY})
    target_include_directories(vida_platform SYSTEM PRIVATE ${EGL_INCLUDE_DIR})
    target_compile_definitions(vida_platform PRIVATE VIDA_HAS_EGL EGL_NO_X11)
endif()
