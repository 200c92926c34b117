#include "client/render/gl.h"

#include <fmt/core.h>

#include <array>
#include <numeric>
#include <stdexcept>
#include <string>

namespace marbles::client::gl {
namespace {

void attach_stage(GLuint program, GLenum stage, std::initializer_list<std::string_view> parts) {
  std::string source(shader_preamble);
  for (const std::string_view part : parts) source += part;
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 2048> log{};
  if (compiled != GL_TRUE) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glDeleteShader(shader);  // It lives on for as long as the program holds it.
  if (compiled == GL_TRUE) return;
  throw std::runtime_error(fmt::format("the graphics driver rejects a shader: {}", log.data()));
}

void attach_storage(const Object& renderbuffer, GLenum attachment, GLenum format, Size size,
                    GLsizei samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.name());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer.name());
}

}  // namespace

Tally& tally() {
  static Tally counts;
  return counts;
}

Object::Object(Kind kind) : kind_(kind) {
  ++tally().objects;
  switch (kind) {
    case Kind::buffer:
      glGenBuffers(1, &name_);
      break;
    case Kind::vertex_array:
      glGenVertexArrays(1, &name_);
      break;
    case Kind::texture:
      glGenTextures(1, &name_);
      break;
    case Kind::renderbuffer:
      glGenRenderbuffers(1, &name_);
      break;
    case Kind::framebuffer:
      glGenFramebuffers(1, &name_);
      break;
    case Kind::program:
      name_ = glCreateProgram();
      break;
  }
}

Object::~Object() {
  tally().objects -= name_ != 0 ? 1 : 0;
  switch (kind_) {
    case Kind::buffer:
      glDeleteBuffers(1, &name_);
      break;
    case Kind::vertex_array:
      glDeleteVertexArrays(1, &name_);
      break;
    case Kind::texture:
      glDeleteTextures(1, &name_);
      break;
    case Kind::renderbuffer:
      glDeleteRenderbuffers(1, &name_);
      break;
    case Kind::framebuffer:
      glDeleteFramebuffers(1, &name_);
      break;
    case Kind::program:
      glDeleteProgram(name_);
      break;
  }
}

Program::Program(std::initializer_list<std::string_view> vertex,
                 std::initializer_list<std::string_view> fragment) {
  attach_stage(program_.name(), GL_VERTEX_SHADER, vertex);
  attach_stage(program_.name(), GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program_.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
  if (linked != GL_TRUE) throw std::runtime_error("the graphics driver cannot link a shader");
}

GLint Program::location(const char* name) const {
  const auto known = locations_.find(std::string_view(name));
  if (known != locations_.end()) return known->second;
  return locations_[name] = glGetUniformLocation(program_.name(), name);
}

Geometry::Geometry(std::initializer_list<GLint> attributes, Step step) {
  constexpr GLint float_bytes = sizeof(float);
  const GLsizei stride = std::accumulate(attributes.begin(), attributes.end(), 0) * float_bytes;
  glBindVertexArray(array_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  GLuint location = 0;
  std::intptr_t offset = 0;
  for (const GLint floats : attributes) {
    glEnableVertexAttribArray(location);
    glVertexAttribDivisor(location, step == Step::quad ? 1 : 0);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into the buffer as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, stride, start);
    offset += std::intptr_t{floats} * float_bytes;
  }
}

void Geometry::upload(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices,
                      GLenum usage) {
  glBindVertexArray(array_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(), usage);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(), usage);
  count_ = static_cast<GLsizei>(indices.size());
}

void Geometry::draw(std::uint32_t first_index, std::uint32_t end) const {
  ++tally().draws;
  glBindVertexArray(array_.name());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): as above.
  const auto* start = reinterpret_cast<const void*>(first_index * sizeof(std::uint32_t));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end - first_index), GL_UNSIGNED_INT, start);
}

void Geometry::draw_strips(std::size_t count, GLsizei corners) const {
  if (count == 0) return;
  ++tally().draws;
  glBindVertexArray(array_.name());
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, corners, static_cast<GLsizei>(count));
}

Object make_texture(GLenum target) {
  Object texture(Kind::texture);
  glBindTexture(target, texture.name());
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

Picture::Picture(Size size, GLint format) : size_(size) {
  glTexImage2D(GL_TEXTURE_2D, 0, format, size.width, size.height, 0, GL_RGBA,
               format == GL_RGBA16F ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, nullptr);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
}

void draw_into(GLuint framebuffer, Size size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.width, size.height);
}

Target::Target(Size size, GLsizei samples) : size_(size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  attach_storage(colour_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
  attach_storage(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error(
        fmt::format("the graphics driver cannot draw {} x {} pixels", size.width, size.height));
  }
}

void copy(const Target& from, GLuint to) {
  const auto [width, height] = from.size();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace marbles::client::gl
