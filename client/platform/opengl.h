#pragma once

// The host's OpenGL. The renderer keeps to what 3.3 core and WebGL 2 share.

#include <epoxy/gl.h>
