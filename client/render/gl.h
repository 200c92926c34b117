#pragma once

#include <glm/mat4x4.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "client/platform/opengl.h"
#include "client/scene/overlay.h"
#include "common/math/vec.h"

// Owners for OpenGL's objects. Everything here needs a current context.

namespace marbles::client::gl {

enum class Kind : std::uint8_t { buffer, vertex_array, texture, renderbuffer, framebuffer, program };

/// Running counts, for benchmarks and tests.
struct Tally {
  std::int64_t objects = 0;  ///< That exist now.
  std::int64_t draws = 0;
};
Tally& tally();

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
  /// Each shader is the concatenation of its parts. Throws with the compiler's log.
  Program(std::initializer_list<std::string_view> vertex, std::initializer_list<std::string_view> fragment);

  void use() const { glUseProgram(program_.name()); }

  // These set a uniform of the program in use.
  void set(const char* name, float value) const { glUniform1f(location(name), value); }
  void set(const char* name, Vec3 value) const { glUniform3f(location(name), value.x, value.y, value.z); }
  void set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0][0]);
  }

  void set(const char* name, std::span<const glm::vec4> values) const {
    if (!values.empty()) glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values.front().x);
  }
  void set_whole(const char* name, GLint value) const { glUniform1i(location(name), value); }

 private:
  [[nodiscard]] GLint location(const char* name) const;

  Object program_{Kind::program};
  /// Asking is slow in a browser, and stalls a driver that runs on a thread of its own.
  mutable std::map<std::string, GLint, std::less<>> locations_;
};

/// Plain floats to draw from: indexed triangles, or one record for each of many quads.
class Geometry {
 public:
  enum class Step : std::uint8_t { vertex, quad };

  /// How many floats each attribute has, in the order of their locations.
  explicit Geometry(std::initializer_list<GLint> attributes, Step step = Step::vertex);

  void upload(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices, GLenum usage);
  void draw() const { draw(0, static_cast<std::uint32_t>(count_)); }
  void draw(std::uint32_t first_index, std::uint32_t end) const;

  /// The shader makes the corners from `gl_VertexID`.
  void draw_quads(std::size_t count) const { draw_strips(count, 4); }
  void draw_strips(std::size_t count, GLsizei corners) const;

  template <typename Record>
  void stream_quads(std::span<const Record> records) {
    upload(std::as_bytes(records), {}, GL_STREAM_DRAW);
    draw_quads(records.size());
  }

 private:
  Object array_{Kind::vertex_array};
  Object vertices_{Kind::buffer};
  Object indices_{Kind::buffer};
  GLsizei count_ = 0;
};

/// A new texture, bound, with linear filtering and clamped edges.
Object make_texture(GLenum target = GL_TEXTURE_2D);

inline void bind_texture(GLuint unit, GLuint texture, GLenum target = GL_TEXTURE_2D) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target, texture);
  glActiveTexture(GL_TEXTURE0);
}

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

/// Somewhere to draw that a shader can then read.
class Picture {
 public:
  explicit Picture(Size size, GLint format = GL_RGBA8);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }
  [[nodiscard]] GLuint texture() const { return texture_.name(); }

 private:
  Size size_;
  Object framebuffer_{Kind::framebuffer};
  Object texture_ = make_texture();
};

void draw_into(GLuint framebuffer, Size size);

/// Copies a target's colours into another framebuffer of its size, resolving any samples.
void copy(const Target& from, GLuint to);

}  // namespace marbles::client::gl
