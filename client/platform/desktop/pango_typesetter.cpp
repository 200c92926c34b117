#include "client/platform/desktop/pango_typesetter.h"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace marbles::client {
namespace {

/// The program carries its font, and Fontconfig reads only files, so it is given one that is in memory.
void offer_own_font() {
  constexpr std::string_view font =
#include "font.inc"
      ;
  // Pango opens the file whenever it likes, so it stays open.
  const int file = memfd_create("marbles.ttf", MFD_CLOEXEC);
  const std::string path = "/proc/self/fd/" + std::to_string(file);
  if (write(file, font.data(), font.size()) == std::ssize(font))
    FcConfigAppFontAddFile(nullptr, reinterpret_cast<const FcChar8*>(path.c_str()));
}

void set_font(PangoLayout* layout, std::int32_t size) {
  const std::unique_ptr<PangoFontDescription, void (*)(PangoFontDescription*)> font(
      pango_font_description_from_string("Marbles Display,DejaVu Sans,Sans Bold"),
      pango_font_description_free);
  pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font.get());
}

/// Halfway between the first line's baseline and the last one's, in pixels from the top.
std::int32_t middle_baseline(PangoLayout* layout) {
  const std::unique_ptr<PangoLayoutIter, void (*)(PangoLayoutIter*)> line(pango_layout_get_iter(layout),
                                                                          pango_layout_iter_free);
  while (pango_layout_iter_at_last_line(line.get()) == FALSE) pango_layout_iter_next_line(line.get());
  return (pango_layout_get_baseline(layout) + pango_layout_iter_get_baseline(line.get())) / 2 / PANGO_SCALE;
}

std::shared_ptr<PangoLayout> new_layout() {
  static std::once_flag offered;
  std::call_once(offered, offer_own_font);
  const std::unique_ptr<PangoContext, void (*)(void*)> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
  const std::unique_ptr<cairo_font_options_t, void (*)(cairo_font_options_t*)> options(
      cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  pango_cairo_context_set_font_options(context.get(), options.get());
  return {pango_layout_new(context.get()), g_object_unref};
}

LineImage set_line(PangoLayout* layout, const Line& line) {
  const bool wraps = line.max_height > 0;
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment(layout, wraps ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  pango_layout_set_width(layout, line.max_width > 0 ? line.max_width * PANGO_SCALE : -1);
  pango_layout_set_text(layout, line.text.data(), static_cast<int>(line.text.size()));

  PangoRectangle inked;
  PangoRectangle logical;
  std::int32_t size = line.size;
  for (;; size -= std::max(size / 16, 1)) {
    set_font(layout, size);
    pango_layout_get_pixel_extents(layout, &inked, &logical);
    if (!wraps || inked.height <= line.max_height || size == 1) break;
  }
  // A letter that starts between two pixels may reach into the next.
  inked = {inked.x - 1, inked.y - 1, inked.width + 2, inked.height + 2};
  LineImage image{{inked.width, inked.height},
                  inked.x - logical.x,
                  middle_baseline(layout) - inked.y,
                  logical.width,
                  size};
  std::vector<std::uint32_t> argb(static_cast<std::size_t>(inked.width) *
                                  static_cast<std::size_t>(inked.height));
  const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(argb.data()), CAIRO_FORMAT_ARGB32,
                                          inked.width, inked.height, inked.width * 4),
      cairo_surface_destroy);
  const std::unique_ptr<cairo_t, void (*)(cairo_t*)> pen(cairo_create(surface.get()), cairo_destroy);
  cairo_set_source_rgb(pen.get(), 1, 1, 1);
  cairo_move_to(pen.get(), -inked.x, -inked.y);
  pango_cairo_show_layout(pen.get(), layout);
  cairo_surface_flush(surface.get());
  image.pixels.reserve(4 * argb.size());
  for (const std::uint32_t pixel : argb) {
    for (const unsigned shift : {16U, 8U, 0U, 24U})
      image.pixels.push_back(static_cast<std::uint8_t>(pixel >> shift));
  }
  return image;
}

}  // namespace

Typesetter pango_typesetter() {
  return [layout = new_layout()](const Line& line) { return set_line(layout.get(), line); };
}

}  // namespace marbles::client
