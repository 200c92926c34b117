#include "client/render/fonts.h"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace marbles::client {
namespace {

/// DejaVu's digits have one width, so a running clock does not jitter.
FcFontSet* rank_fonts() {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wish(
      FcNameParse(reinterpret_cast<const FcChar8*>("DejaVu Sans,sans-serif:bold:scalable")),
      FcPatternDestroy);
  FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
  FcDefaultSubstitute(wish.get());
  FcResult result = FcResultMatch;
  return FcFontSort(nullptr, wish.get(), FcTrue, nullptr, &result);
}

bool covers(const FcPattern* font, char32_t character) {
  FcCharSet* characters = nullptr;
  return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character) == FcTrue;
}

TTF_Font* open_font(const FcPattern* font) {
  constexpr int any_size = 16;
  FcChar8* file = nullptr;
  int index = 0;
  if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) return nullptr;
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  TTF_Font* opened = TTF_OpenFontIndex(reinterpret_cast<const char*>(file), any_size, index);
  if (opened != nullptr) TTF_SetFontHinting(opened, TTF_HINTING_LIGHT);
  return opened;
}

}  // namespace

Fonts::Fonts() : ranked_(rank_fonts(), FcFontSetDestroy) {
  if (!ranked_ || ranked_->nfont == 0)
    throw std::runtime_error("no font is installed; DejaVu Sans suits best");
  if (TTF_Init() != 0) throw std::runtime_error(TTF_GetError());
}

Fonts::~Fonts() {
  open_.clear();
  TTF_Quit();
}

TTF_Font* Fonts::font_for(char32_t character) {
  const std::span<FcPattern*> fonts(ranked_->fonts, static_cast<std::size_t>(ranked_->nfont));
  const auto found =
      std::ranges::find_if(fonts, [&](const FcPattern* font) { return covers(font, character); });
  const FcPattern* font = found == fonts.end() ? fonts.front() : *found;
  if (!open_.contains(font)) open_.try_emplace(font, open_font(font), TTF_CloseFont);
  return open_.at(font).get();
}

GlyphImage Fonts::draw(char32_t character, std::int32_t pixels) {
  TTF_Font* font = font_for(character);
  GlyphImage image;
  if (font == nullptr || TTF_SetFontSize(font, pixels) != 0 ||
      TTF_GlyphMetrics32(font, character, &image.left, nullptr, nullptr, &image.ascent, &image.advance) !=
          0) {
    return {};
  }
  // SDL_ttf draws a glyph on a whole line, widened and raised where the glyph sticks out of it.
  image.left = std::min(image.left, 0);
  image.ascent = std::max(image.ascent, TTF_FontAscent(font));
  const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
      TTF_RenderGlyph32_Shaded(font, character, {255, 255, 255, 255}, {0, 0, 0, 255}), SDL_FreeSurface);
  if (!surface) return image;
  image.size = {surface->w, surface->h};
  for (std::ptrdiff_t row = 0; row < surface->h; ++row) {
    const std::uint8_t* first = static_cast<const std::uint8_t*>(surface->pixels) + row * surface->pitch;
    image.coverage.insert(image.coverage.end(), first, first + surface->w);
  }
  return image;
}

}  // namespace marbles::client
