"""The logo and the app's icon: a marble that has just left a chute."""

from dataclasses import dataclass
from typing import Any

from shapes import Shape, drawn, filled, lettering, placed, rings_of, stroked, without_holes

# The logo's box, in a font's units from the start of its baseline.
WIDTH, TOP, HEIGHT = 5500, -1200, 1850


@dataclass
class Layer:
    shape: Shape
    colour: str


def marble(x: float, y: float, radius: float, swirl: list[str]) -> list[Layer]:
    def part(shape: Shape) -> Shape:
        return placed(shape, radius / 12, x - radius, y - radius)

    ball = filled("o 12 12 12")
    return [
        Layer(part(ball), "1657d8"),
        Layer(part(ball & filled("o 10 9.4 11.8")), "2f8dff"),
        Layer(part(drawn(swirl) | stroked("M5.4 8.4Q6.6 5.2 10 4.2", 2.2)), "ffffff"),
    ]


def logo_layers(font: Any, swirl: list[str]) -> list[Layer]:
    """From back to front."""
    word = placed(lettering(font, "Marbles", 62).buffer(35), 1, 130, 0)
    chute = stroked("M300 300H3750Q4330 300 4640 -90", 190)
    ball = marble(4950, -640, 430, swirl)
    outline = without_holes((word | chute | ball[0].shape).buffer(165).buffer(-80))
    return [
        Layer(outline | placed(outline, 1, 0, 70) | placed(outline, 1, 0, 140), "0c0a22"),
        Layer(placed(word, 1, 0, 62) | placed(word, 1, 0, 31), "8f86e8"),
        Layer(word, "ffffff"),
        Layer(placed(chute, 1, 0, 62), "d9730d"),
        Layer(chute, "ffc53d"),
        *ball,
    ]


def svg(box: str, layers: list[Layer], before: str = "") -> str:
    def path(layer: Layer) -> str:
        rings = ("M" + " ".join(f"{x} {y}" for x, y in ring) + "Z" for ring in rings_of(layer.shape, 1.5))
        return f'<path fill="#{layer.colour}" d="{"".join(rings)}"/>\n'

    paths = "".join(map(path, layers))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">\n{before}{paths}</svg>\n'


def logo_svg(layers: list[Layer]) -> str:
    return svg(f"0 {TOP} {WIDTH} {HEIGHT}", layers)


def icon_svg(swirl: list[str]) -> str:
    tile = filled("M450 450H1550V1550H450Z").buffer(450)
    chute = stroked("M-200 820Q160 1760 900 1660Q1260 1610 1560 1400", 250)
    layers = [Layer(placed(chute, 1, 0, 110) & tile, "d9730d"), Layer(chute & tile, "ffc53d")]
    sky = (
        '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#6a48e0"/>'
        '<stop offset="1" stop-color="#1c1456"/></linearGradient>\n'
        '<rect width="2000" height="2000" rx="450" fill="url(#sky)"/>\n'
    )
    ball = marble(1090, 840, 580, swirl)
    return svg("0 0 2000 2000", [*layers, Layer(ball[0].shape.buffer(50), "0c0a22"), *ball], sky)
