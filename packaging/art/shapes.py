"""Flat shapes, from SVG path data, from the steps of icons.txt and from a font's letters. Their y runs down."""

import re
from functools import reduce
from typing import Any

from fontTools.pens.basePen import BasePen  # type: ignore
from fontTools.svgLib.path import parse_path  # type: ignore
from shapely import affinity, geometry, ops  # type: ignore

Shape = Any
Point = tuple[float, float]

STROKE_WIDTH = 2.7
# What is filled grows by this much, which rounds its corners.
CORNER = 0.9


class Flattener(BasePen):  # type: ignore
    """Collects what is drawn as lists of points."""

    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self.lines: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:
        self.lines.append([point])

    def _lineTo(self, point: Point) -> None:
        self.lines[-1].append(point)

    def _curveToOne(self, *controls: Point) -> None:
        corners = [complex(*point) for point in (self.lines[-1][-1], *controls)]
        for step in range(1, 25):
            t, rest = step / 24, 1 - step / 24
            weights = (rest**3, 3 * rest**2 * t, 3 * rest * t**2, t**3)
            place = sum(weight * corner for weight, corner in zip(weights, corners))
            self.lines[-1].append((place.real, place.imag))

    def _closePath(self) -> None:
        self.lines[-1].append(self.lines[-1][0])


def lines_of(path: str) -> list[list[Point]]:
    def circle(found: re.Match[str]) -> str:
        x, y, radius = map(float, found.groups())
        half = f"A{radius} {radius} 0 0 1"
        return f"M{x - radius} {y}{half} {x + radius} {y}{half} {x - radius} {y}Z"

    pen = Flattener()
    parse_path(re.sub(r"o (\S+) (\S+) (\S+)", circle, path), pen)
    return pen.lines


def enclosed(lines: list[list[Point]]) -> Shape:
    """A line inside another makes a hole."""
    areas = (geometry.Polygon(line).buffer(0) for line in lines if len(line) > 2)
    return reduce(lambda whole, part: whole ^ part, areas)


def filled(path: str) -> Shape:
    return ops.unary_union([enclosed([line]) for line in lines_of(path)])


def stroked(path: str, width: float) -> Shape:
    return geometry.MultiLineString(lines_of(path)).buffer(width / 2)


def drawn(steps: list[str]) -> Shape:
    shape = geometry.Polygon()
    for step in steps:
        kind, path = step.split(maxsplit=1)
        match kind:
            case "line":
                shape |= stroked(path, STROKE_WIDTH)
            case "fill":
                shape |= filled(path).buffer(CORNER)
            case "cut":
                shape -= enclosed(lines_of(path))
            case "slit":
                shape -= stroked(path, STROKE_WIDTH * 0.75)
            case _:
                raise ValueError(f"there is no step called {kind}")
    return shape


def placed(shape: Shape, scale: float, x: float, y: float) -> Shape:
    return affinity.affine_transform(shape, [scale, 0, 0, scale, x, y])


def without_holes(shape: Shape) -> Shape:
    return geometry.Polygon(shape.exterior)


def lettering(font: Any, text: str, spacing: float) -> Shape:
    """In the font's units, from the start of the baseline."""
    glyphs, letters, x = font.getGlyphSet(), [], 0.0
    for character in text:
        glyph, pen = glyphs[font.getBestCmap()[ord(character)]], Flattener(glyphs)
        glyph.draw(pen)
        letters.append(affinity.affine_transform(enclosed(pen.lines), [1, 0, 0, -1, x, 0]))
        x += glyph.width + spacing
    return ops.unary_union(letters)


def rings_of(shape: Shape, tolerance: float) -> list[list[tuple[int, int]]]:
    """Its outlines in whole units. Holes run the other way round."""
    simple = shape.simplify(tolerance)
    parts = [geometry.polygon.orient(part) for part in getattr(simple, "geoms", [simple])]
    rings = [ring for part in parts for ring in (part.exterior, *part.interiors)]
    return [[(round(x), round(y)) for x, y in ring.coords[:-1]] for ring in rings]
