#include "client/render/bloom_pass.h"

#include "client/render/frame.h"
#include "client/render/glsl.h"

namespace marbles::client {
namespace {

constexpr std::string_view bloom_vertex = R"(
out vec2 v_place;

void main() {
  v_place = corner() * 0.5 + 0.5;
  gl_Position = vec4(corner(), 0.0, 1.0);
}
)";

constexpr std::string_view bloom_fragment = R"(
in vec2 v_place;
uniform sampler2D u_source, u_picture;
uniform int u_step;  // 0 picks out the bright, 1 blurs, 2 adds that to the picture.
out vec4 o_colour;

vec3 tap(vec2 texels) {
  vec3 colour = texture(u_source, v_place + texels / vec2(textureSize(u_source, 0))).rgb;
  if (u_step != 0) return colour;
  // The picture is already developed, so what is nearly at its limit was far brighter.
  float peak = max(colour.r, max(colour.g, colour.b));
  return colour * colour * (0.1 + 1.6 * smoothstep(0.9, 1.0, peak));
}

void main() {
  vec3 blurred = (tap(vec2(0.0)) * 2.0 + tap(vec2(1.0, 1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, -1.0))) / 6.0;
  o_colour = vec4(blurred, 1.0);
  if (u_step != 2) return;
  vec3 picture = texture(u_picture, v_place).rgb;
  vec2 off = v_place - 0.5;
  o_colour.rgb = sqrt(picture * picture + blurred * 0.11 * (1.0 - picture * picture)) * (1.0 - 0.5 * dot(off, off) * length(off));
}
)";

}  // namespace

BloomPass::BloomPass() : program_({glsl::quad, bloom_vertex}, {bloom_fragment}) {}

void BloomPass::draw(const gl::Picture& picture, GLuint framebuffer) {
  constexpr std::int32_t halvings = 5;
  if (size_ != picture.size()) {
    size_ = picture.size();
    halves_.clear();
    for (std::int32_t divisor = 2; std::ssize(halves_) < halvings; divisor *= 2)
      halves_.emplace_back(Size{std::max(size_.width / divisor, 1), std::max(size_.height / divisor, 1)},
                           GL_RGBA16F);
  }
  const auto pass = [&](GLint step, const gl::Picture& source, GLuint into, Size size) {
    gl::bind_texture(picture_unit, source.texture());
    gl::draw_into(into, size);
    program_.set_whole("u_step", step);
    quad_.draw_quads(1);
  };
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  program_.use();
  program_.set_whole("u_picture", bloom_unit);
  gl::bind_texture(bloom_unit, picture.texture());
  for (std::size_t level = 0; level < halves_.size(); ++level)
    pass(level == 0 ? 0 : 1, level == 0 ? picture : halves_[level - 1], halves_[level].framebuffer(),
         halves_[level].size());
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  for (std::size_t level = halves_.size() - 1; level > 0; --level)
    pass(1, halves_[level], halves_[level - 1].framebuffer(), halves_[level - 1].size());
  glDisable(GL_BLEND);
  pass(2, halves_.front(), framebuffer, size_);
}

}  // namespace marbles::client
