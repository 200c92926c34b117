#pragma once

#include <epoxy/gl.h>
#include <glm/mat4x4.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "client/scene/overlay.h"
#include "common/math/vec.h"

// Owners for OpenGL's objects. Everything here needs a current context.

namespace marbles::client::gl {

enum class Kind : std::uint8_t { buffer, vertex_array, texture, renderbuffer, framebuffer, program };

class Object {
 public:
  explicit Object(Kind kind);
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object();

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  Kind kind_;
  GLuint name_ = 0;
};

class Program {
 public:
  /// Each stage is the concatenation of its parts. Throws with the compiler's log.
  Program(std::initializer_list<std::string_view> vertex, std::initializer_list<std::string_view> fragment);

  void use() const { glUseProgram(program_.name()); }

  // These set a uniform of the program in use.
  void set(const char* name, float value) const { glUniform1f(location(name), value); }
  void set(const char* name, Vec3 value) const { glUniform3f(location(name), value.x, value.y, value.z); }
  void set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0][0]);
  }

 private:
  [[nodiscard]] GLint location(const char* name) const { return glGetUniformLocation(program_.name(), name); }

  Object program_{Kind::program};
};

/// Indexed triangles whose vertices are plain floats.
class Geometry {
 public:
  /// How many floats each attribute has, in the order of their locations.
  explicit Geometry(std::initializer_list<GLint> attributes);

  void upload(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices, GLenum usage);
  void draw() const;

 private:
  Object array_{Kind::vertex_array};
  Object vertices_{Kind::buffer};
  Object indices_{Kind::buffer};
  GLsizei count_ = 0;
};

/// A new texture, bound, with linear filtering and clamped edges.
Object make_texture();

/// Somewhere to draw, with colour and depth.
class Target {
 public:
  /// No samples means no antialiasing. Throws if the driver cannot provide the size.
  Target(Size size, GLsizei samples);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }

 private:
  Size size_;
  Object framebuffer_{Kind::framebuffer};
  Object colour_{Kind::renderbuffer};
  Object depth_{Kind::renderbuffer};
};

/// Copies a target's colours into another framebuffer of its size, resolving any samples.
void copy(const Target& from, GLuint to);

}  // namespace marbles::client::gl
