// Sets text on a 2D canvas, which has the device's fonts for every script.

import type { LineImage } from "./game";

const ownFamily = '"Marbles Display"';
const families = `${ownFamily}, system-ui, sans-serif`;
const lineHeight = 1.25;
/** Around the ink, for smoothing. */
const margin = 1;

const canvas = document.createElement("canvas");

/** A canvas does not wait for a font, and the game keeps each line as it was first set. */
export const loadFont = () => document.fonts.load(`16px ${ownFamily}`);

function penFor(size: number): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("there is no 2D canvas");
  pen.font = `bold ${String(size)}px ${families}`;
  pen.fillStyle = "white";
  return pen;
}

/** How many of the characters, from the first, pass a test. At least one does. */
function mostThatFit(characters: string[], fits: (text: string) => boolean): number {
  let low = 1;
  for (let high = characters.length; low < high;) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(characters.slice(0, middle).join(""))) low = middle;
    else high = middle - 1;
  }
  return low;
}

function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function shortened(text: string, fits: (text: string) => boolean): string {
  if (fits(text)) return text;
  const characters = charactersOf(text);
  return (
    characters
      .slice(
        0,
        mostThatFit(characters, (start) => fits(start + "…")),
      )
      .join("") + "…"
  );
}

/** Breaks between words, or within one that is too long for a line. */
function wrapped(text: string, fits: (text: string) => boolean): string[] {
  const lines = [];
  for (const rest = charactersOf(text); rest.length > 0;) {
    const count = mostThatFit(rest, fits);
    const space = count < rest.length ? rest.lastIndexOf(" ", count) : -1;
    lines.push(
      rest
        .splice(0, space > 0 ? space + 1 : count)
        .join("")
        .trim(),
    );
  }
  return lines;
}

export function typeset(text: string, size: number, maxWidth: number, maxHeight: number): LineImage {
  let pen = penFor(size);
  const fits = (line: string) => maxWidth === 0 || pen.measureText(line).width <= maxWidth;
  const lines = maxHeight > 0 ? wrapped(text, fits) : [shortened(text, fits)];
  if (maxHeight > 0 && size > 1 && ((lines.length - 1) * lineHeight + 1) * size > maxHeight)
    return typeset(text, size - Math.max(size >> 4, 1), maxWidth, maxHeight);

  const measured = lines.map((line) => ({ line, box: pen.measureText(line) }));
  const advance = Math.max(0, ...measured.map(({ box }) => box.width));
  const placed = measured.map((each, index) => ({
    ...each,
    x: (advance - each.box.width) / 2,
    y: Math.round((index - (lines.length - 1) / 2) * size * lineHeight),
  }));
  const farthest = (edge: (line: (typeof placed)[number]) => number) =>
    Math.ceil(Math.max(0, ...placed.map(edge))) + margin;
  const left = -farthest(({ x, box }) => box.actualBoundingBoxLeft - x);
  const ascent = farthest(({ y, box }) => box.actualBoundingBoxAscent - y);
  const width = farthest(({ x, box }) => x + box.actualBoundingBoxRight) - left;
  const height = farthest(({ y, box }) => y + box.actualBoundingBoxDescent) + ascent;

  Object.assign(canvas, { width, height }); // This clears it, and its pen too.
  pen = penFor(size);
  for (const { line, x, y } of placed) pen.fillText(line, x - left, y + ascent);
  return {
    width,
    height,
    left,
    ascent,
    advance: Math.round(advance),
    fontSize: size,
    pixels: pen.getImageData(0, 0, width, height).data,
  };
}
