#pragma once

#include <string_view>

// The host's OpenGL. The renderer keeps to what 3.3 core and WebGL 2 share.

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

namespace marbles::client {

#ifdef __EMSCRIPTEN__
inline constexpr std::string_view shader_preamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
    "precision highp sampler2DShadow;\n";
/// For `glGetString`. It is UNMASKED_RENDERER_WEBGL, since GL_RENDERER only names the browser.
inline constexpr GLenum driver_name = 0x9246;
#else
inline constexpr std::string_view shader_preamble = "#version 330 core\n";
inline constexpr GLenum driver_name = GL_RENDERER;
#endif

}  // namespace marbles::client
