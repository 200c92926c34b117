#!/usr/bin/python3
"""Makes the font, the logo and the icon in this folder, and the two headers that describe the font to the game.

It needs Debian's fonts-quicksand, python3-fonttools and python3-shapely. What it makes is committed, so that
building the game needs none of them.
"""

import subprocess
from pathlib import Path
from typing import Any

from fontTools import subset  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from fontTools.ttLib import TTFont  # type: ignore

import logo
from shapes import Shape, drawn, placed, rings_of

FOLDER = Path(__file__).resolve().parent
UI = FOLDER.parent.parent / "client/ui"
SOURCE = "/usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf"
# Quicksand's licence keeps its name for the unchanged font.
FAMILY = "Marbles Display"

# Western, central European and Vietnamese letters, and punctuation. Other scripts come from the device.
RANGES = "20-7E,A0-17F,1A0-1A1,1AF-1B0,218-21B,1EA0-1EF9,2013-2014,2018-201E,2022,2026,20AC,2212"
DIGITS = "0123456789"
# In thousandths of the size.
EXTRA_WEIGHT = 13
DIGIT_WIDTH = 620
HALF_CAPITAL = 350
FIRST_ICON = 0xE000


def embolden(font: Any) -> None:
    """Moves each point outwards, since the boldest Quicksand is too thin for small white text."""
    for name in font.getGlyphOrder():
        glyph = font["glyf"][name]
        if glyph.numberOfContours > 0:
            ends = [0, *(end + 1 for end in glyph.endPtsOfContours)]
            for start, end in zip(ends, ends[1:]):
                ring = [complex(*glyph.coordinates[index]) for index in range(start, end)]
                for index, point in enumerate(ring):
                    moved = point + outwards(ring, index) * EXTRA_WEIGHT + EXTRA_WEIGHT
                    glyph.coordinates[start + index] = (round(moved.real), round(moved.imag))
        width = font["hmtx"][name][0]
        font["hmtx"][name] = (width + EXTRA_WEIGHT if width else 0, 0)


def outwards(ring: list[complex], index: int) -> complex:
    """The step that moves both edges at a corner of a clockwise outline out by one."""
    here, others = ring[index], [point for point in ring[index:] + ring[:index] if point != ring[index]]
    if not others:
        return 0
    arriving, leaving = here - others[-1], others[0] - here
    middle = arriving / abs(arriving) + leaving / abs(leaving)
    return 2j * middle / max(abs(middle) ** 2, 1)


def steady_digits(font: Any) -> None:
    """Gives each digit a copy of one width, which no kerning knows, so that a running clock does not jitter."""
    for digit in DIGITS:
        glyph = font["glyf"][font.getBestCmap()[ord(digit)]]
        glyph.recalcBounds(font["glyf"])
        glyph.coordinates.translate(((DIGIT_WIDTH - glyph.xMin - glyph.xMax) // 2, 0))
        add_glyph(font, ord(digit), glyph, DIGIT_WIDTH)


def add_glyph(font: Any, code: int, glyph: Any, width: int) -> None:
    name = f"marbles{code:04X}"
    font["glyf"][name] = glyph
    font["hmtx"][name] = (width, 0)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[code] = name


def add_shape(font: Any, code: int, shape: Shape, width: int) -> None:
    pen = TTGlyphPen(None)
    for ring in rings_of(shape, 2):
        for index, (x, y) in enumerate(ring):
            (pen.lineTo if index else pen.moveTo)((x, -y))
        pen.closePath()
    add_glyph(font, code, pen.glyph(), width)


def read_icons() -> dict[str, list[str]]:
    rows = [line.split(" | ") for line in (FOLDER / "icons.txt").read_text().splitlines()]
    return {name: steps for name, *steps in rows if steps}


def add_icons(font: Any, icons: dict[str, list[str]]) -> dict[str, int]:
    """Returns the code of each that is not a character. Those fill the font's size, and the others a little less."""
    codes: dict[str, int] = {}
    for name, steps in icons.items():
        is_character = len(name) == 1
        code = ord(name) if is_character else codes.setdefault(name, FIRST_ICON + len(codes))
        size = 920 if is_character else 1000
        add_shape(font, code, placed(drawn(steps), size / 24, 0, -HALF_CAPITAL - size / 2), size)
    return codes


def save(font: Any, codes: list[int]) -> None:
    font.setGlyphOrder(font["glyf"].glyphOrder)
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(RANGES) + codes)
    subsetter.subset(font)
    for name in font.getGlyphOrder():
        font["glyf"][name].recalcBounds(font["glyf"])
        font["hmtx"][name] = (font["hmtx"][name][0], getattr(font["glyf"][name], "xMin", 0))
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            family = FAMILY.replace(" ", "") if record.nameID == 6 else FAMILY
            record.string = str(record).replace("Quicksand", family)
    font.save(FOLDER / "marbles.ttf")


def write_header(name: str, includes: str, body: str) -> None:
    (UI / name).write_text(
        f"#pragma once\n\n// Made by packaging/art/make.py.\n\n{includes}\n\n"
        f"namespace marbles::client {{\n\n{body}\n\n}}  // namespace marbles::client\n"
    )
    subprocess.run(["clang-format-19", "-i", UI / name], check=True)


def write_icons(codes: dict[str, int], layers: list[tuple[int, str]]) -> None:
    icons = "".join(f'inline constexpr const char* {name} = "\\u{code:X}";\n' for name, code in codes.items())
    rows = ", ".join(f'{{"\\u{code:X}", 0x{colour.upper()}}}' for code, colour in layers)
    write_header(
        "icons.h",
        "#include <array>\n#include <cstdint>",
        "/// Each is a character of the game's font, as wide and as tall as the size of its text.\n"
        f"namespace icon {{\n{icons}}}  // namespace icon\n\n"
        "struct LogoLayer {\nconst char* character;\nstd::uint32_t rgb;\n};\n\n"
        "/// From back to front. All are written at one place.\n"
        f"inline constexpr std::array<LogoLayer, {len(layers)}> logo_layers{{{{{rows}}}}};\n\n"
        "// The logo's box, as shares of the size of its text.\n"
        f"inline constexpr float logo_width = {logo.WIDTH / 1000}F;\n"
        f"inline constexpr float logo_height = {logo.HEIGHT / 1000}F;",
    )


def write_icon_styles(codes: dict[str, int]) -> None:
    """The empty text after the slash is what a screen reader says."""
    rules = (f'.icon-{name}::before {{ content: "\\{code:X}" / ""; }}\n' for name, code in codes.items())
    (FOLDER / "icons.css").write_text("/* Made by make.py. */\n" + "".join(rules))


def write_widths(font: Any) -> None:
    widths = [round(font["hmtx"][font.getBestCmap()[code]][0] / 10) for code in range(ord(" "), ord("~") + 1)]
    write_header(
        "letter_widths.h",
        "#include <array>\n#include <cstdint>",
        "/// Of the characters from the space to the tilde in the game's font, in hundredths of the size.\n"
        f"inline constexpr std::array<std::uint8_t, 95> letter_widths{{{', '.join(map(str, widths))}}};",
    )


def write_licence(copyright_line: str) -> None:
    """The font's licence must go wherever the font does."""
    terms = Path("/usr/share/doc/fonts-quicksand/copyright").read_text().split("License: OFL-1.1")[1]
    terms = terms.split("Files: debian")[0].replace("\n .\n", "\n\n").replace("\n ", "\n").rstrip()
    heading = f"{FAMILY} is made from Quicksand.\n{copyright_line}\n\nSIL OPEN FONT LICENSE Version 1.1\n"
    (FOLDER / "font-licence.txt").write_text(f"{heading}{terms}\n")


def main() -> None:
    font, icons = TTFont(SOURCE, recalcTimestamp=False), read_icons()
    copyright_line = font["name"].getDebugName(0)
    layers = logo.logo_layers(font, icons["swirl"])
    (FOLDER / "logo.svg").write_text(logo.logo_svg(layers))
    (FOLDER / "icon.svg").write_text(logo.icon_svg(icons["swirl"]))

    embolden(font)
    steady_digits(font)
    codes = add_icons(font, icons)
    layer_codes = [FIRST_ICON + len(codes) + index for index in range(len(layers))]
    for code, layer in zip(layer_codes, layers):
        centred = placed(layer.shape, 1, 0, -HALF_CAPITAL - logo.TOP - logo.HEIGHT / 2)
        add_shape(font, code, centred, logo.WIDTH)
    save(font, [ord(name) for name in icons if len(name) == 1] + [*codes.values(), *layer_codes])
    write_icons(codes, [(code, layer.colour) for code, layer in zip(layer_codes, layers)])
    write_icon_styles(codes)
    write_widths(font)
    write_licence(copyright_line)


if __name__ == "__main__":
    main()
