/** A classifier's probabilities as colour, and its boundary as a curve. */
import { contours } from "d3-contour";
import type { Surface } from "./layout";
import type { Shading } from "./marks";
import { channels, type Palette } from "./palette";
import { regionEdges } from "./regions";
import { canvasOf } from "./scratch";

const SHADES = 256;
const knownShades = new WeakMap<Palette, Int32Array>();

/** For each class in turn, the pixels from the paper's colour to its full tint. */
function shadesOf(palette: Palette): Int32Array {
  let shades = knownShades.get(palette);
  if (shades) return shades;
  const paper = channels(palette.paper);
  const bytes = palette.classes.map(channels).flatMap((colour) =>
    Array.from({ length: SHADES }, (_, shade) => {
      const share = (palette.tint * shade) / (SHADES - 1);
      return [...paper.map((value, c) => value + share * (colour[c] - value)), 255];
    }),
  );
  shades = new Int32Array(Uint8ClampedArray.from(bytes.flat()).buffer);
  knownShades.set(palette, shades);
  return shades;
}

/** The likeliest class's colour, as strong as its lead over the next. */
function image({ size, probabilities }: Shading, palette: Palette): HTMLCanvasElement {
  const cells = size * size;
  const layers = probabilities.length / cells;
  const shades = shadesOf(palette);
  // Among several regions, even an unsure one has to show whose it is.
  const faintest = layers === 1 ? 0 : 0.3;
  const pixels = new ImageData(size, size);
  const colours = new Int32Array(pixels.data.buffer);
  for (let cell = 0; cell < cells; cell++) {
    let best = 0;
    let first = layers === 1 ? 1 - probabilities[cell] : probabilities[cell];
    let second = 0;
    for (let k = 1; k < Math.max(2, layers); k++) {
      const p = probabilities[layers === 1 ? cell : k * cells + cell];
      if (p > first) {
        best = k;
        second = first;
        first = p;
      } else if (p > second) second = p;
    }
    const lead = faintest + (1 - faintest) * (first - second) || 0; // an undefined cell stays blank
    colours[cell] = shades[best * SHADES + ((lead * (SHADES - 1) + 0.5) | 0)];
  }
  return canvasOf(pixels);
}

/** The box that the cells cover: half a cell more than the plane on every side. */
function cellBox({ left, top, width, height }: Surface, size: number) {
  const [across, down] = [width / (size - 1), height / (size - 1)];
  return { x: left - across / 2, y: top - down / 2, across, down };
}

export function paintShading(surface: Surface, shading: Shading): void {
  const { size } = shading;
  const { x, y, across, down } = cellBox(surface, size);
  surface.pen.drawImage(image(shading, surface.palette), x, y, size * across, size * down);
}

const traced = new WeakMap<Shading, (readonly number[])[][]>();

function curves(shading: Shading): (readonly number[])[][] {
  const { size, logits } = shading;
  let found = traced.get(shading);
  if (!found) {
    found =
      logits.length > size * size
        ? regionEdges(shading)
        : contours()
            .size([size, size])
            .contour(logits as number[], 0)
            .coordinates.flat();
    traced.set(shading, found);
  }
  return found;
}

export function paintBoundary(surface: Surface, shading: Shading): void {
  const { pen, palette, unit } = surface;
  const { size, torn } = shading;
  const { x, y, across, down } = cellBox(surface, size);
  // A contour is closed along the edge of the cells and along a tear. Neither is a boundary.
  const isReal = (i: number, j: number) =>
    i > 0 && j > 0 && i < size && j < size && !torn?.[Math.floor(j) * size + Math.floor(i)];
  pen.beginPath();
  for (const curve of curves(shading)) {
    let drawing = false;
    for (const [i, j] of curve) {
      const real = isReal(i, j);
      if (real) pen[drawing ? "lineTo" : "moveTo"](x + i * across, y + j * down);
      drawing = real;
    }
  }
  pen.strokeStyle = palette.ink;
  pen.lineWidth = 2 * unit;
  pen.lineCap = "round";
  pen.lineJoin = "bevel"; // Its many bends are slight, and rounding each is slow.
  pen.stroke();
  pen.lineCap = "butt";
  pen.lineJoin = "round";
}
