#pragma once

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "client/scene/overlay.h"

namespace marbles::client {

/// One character's picture, in pixels.
struct GlyphImage {
  Size size;
  std::vector<std::uint8_t> coverage;  ///< Row by row from the top.
  std::int32_t left = 0;               ///< Of the picture, from the pen.
  std::int32_t ascent = 0;             ///< From the top of the picture down to the baseline.
  std::int32_t advance = 0;
};

/// The installed fonts. Each character comes from the best one that has it.
class Fonts {
 public:
  /// Throws if no font is installed.
  Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  Fonts(Fonts&&) = delete;
  Fonts& operator=(Fonts&&) = delete;
  ~Fonts();

  /// Empty if it cannot be drawn.
  GlyphImage draw(char32_t character, std::int32_t pixels);

 private:
  TTF_Font* font_for(char32_t character);

  std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> ranked_;
  std::map<const FcPattern*, std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>> open_;
};

}  // namespace marbles::client
