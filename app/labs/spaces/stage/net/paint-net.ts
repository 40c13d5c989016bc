/** Draws the weights of a diagram as lines, and its units as squares over them. */
import type { Diagram } from "../../../../generated/py/labs/spaces/diagram";
import { shows } from "../../../../shell/page";
import { font } from "../../../../views/plane/layout";
import type { Palette } from "../../../../views/plane/palette";
import { canvasOf } from "../../../../views/plane/scratch";
import { type Column, lineOf, lineTo, type Place, trace } from "./arrangement";
import { coloursOf, pictureOf, scaleOf, shade, signColours } from "./colours";
import { markOf, SIGNS } from "./marks";
import { type Weight, weightsAround } from "./weights";

interface Surface {
  pen: CanvasRenderingContext2D;
  palette: Palette;
  columns: Column[];
  unit: number;
  height: number;
}

/** A weight of this size gets three quarters of the thickest line. */
const LARGE_WEIGHT = 3;

export function paintNet(
  surface: Surface,
  diagram: Diagram,
  drawn: Weight[],
  marked: Place | null,
) {
  paintWeights(surface, diagram, drawn, marked ? 0.15 : 0.7);
  const around = marked ? weightsAround(diagram, marked) : [];
  const isTheOne = ({ layer, source }: Weight) =>
    layer === marked?.layer && source === marked.source;
  const one = around.filter(isTheOne);
  if (shows("hidden")) paintSpareInputs(surface, diagram);
  for (const layer of diagram.layers.keys()) paintUnits(surface, diagram, layer);
  if (!marked) return;
  paintWeights(surface, diagram, around, one.length ? 0.45 : 1, marked);
  paintWeights(surface, diagram, one, 4, marked);
  ring(surface, marked, 2.5);
  for (const { layer, source } of one) ring(surface, { layer: layer - 1, unit: source }, 1.5);
}

function paintWeights(
  surface: Surface,
  diagram: Diagram,
  weights: Weight[],
  opacity: number,
  marked?: Place,
) {
  const { pen, palette, columns, unit } = surface;
  const colours = signColours(palette);
  for (const weight of weights) {
    const { layer, source, value } = weight;
    if (!value) continue;
    const size = Math.tanh(Math.abs(value) / LARGE_WEIGHT);
    const carries = !diagram.layers[layer - 1].off.includes(source);
    pen.globalAlpha = Math.min(1, opacity * (0.2 + 0.8 * Math.sqrt(size)));
    pen.strokeStyle = carries ? colours[Number(value > 0)] : palette.faint;
    // The more lines there are between two layers, the thinner they must be.
    const lines = marked ? 1 : diagram.layers[layer - 1].width * diagram.layers[layer].width;
    pen.lineWidth =
      unit * (0.5 + size * Math.min(3.5, 16 / Math.sqrt(lines), columns[layer].side / 10));
    pen.beginPath();
    trace(pen, marked ? lineTo(marked, columns, weight) : lineOf(columns, weight));
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

function paintUnits({ pen, palette, columns }: Surface, diagram: Diagram, layer: number) {
  const [{ cells }, { centres, side }] = [diagram, columns[layer]];
  const pixels = new ImageData(cells, cells * centres.length);
  for (const unit of centres.keys()) {
    const [scale, colours] = [
      scaleOf(diagram, layer, unit),
      coloursOf(diagram, layer, unit, palette),
    ];
    shade(pixels, unit * cells ** 2, pictureOf(diagram, layer, unit), scale, colours);
  }
  const sheet = canvasOf(pixels);
  pen.font = font(1, 0.85 * Math.min(side, 32), 600);
  [pen.textAlign, pen.textBaseline, pen.lineWidth] = ["center", "middle", 1];
  pen.strokeStyle = `${palette.muted}80`;
  for (const [unit, [x, y]] of centres.entries()) {
    const box = [x - side / 2, y - side / 2, side, side] as const;
    const mark = markOf(diagram, layer, unit);
    pen.fillStyle = mark === "off" ? palette.faint : palette.paper;
    pen.fillRect(...box);
    pen.drawImage(sheet, 0, unit * cells, cells, cells, ...box);
    pen.strokeRect(...box);
    pen.fillStyle = mark === "dead" ? palette.muted : palette.ink;
    if (mark) pen.fillText(SIGNS[mark], x, y);
  }
}

/** Faintly, to show what a tick would add. The inputs in use are painted over them. */
function paintSpareInputs({ pen, palette, columns, height }: Surface, diagram: Diagram) {
  const [{ cells, all_inputs }, { middle, side }] = [diagram, columns[0]];
  const pixels = new ImageData(cells, all_inputs.length / cells);
  shade(pixels, 0, all_inputs, 1, signColours(palette));
  const sheet = canvasOf(pixels);
  const rows = pixels.height / cells;
  pen.globalAlpha = 0.3;
  for (let row = 0; row < rows; row++) {
    const top = ((row + 0.5) * height) / rows - side / 2;
    pen.drawImage(sheet, 0, row * cells, cells, cells, middle - side / 2, top, side, side);
  }
  pen.globalAlpha = 1;
}

function ring({ pen, palette, columns }: Surface, { layer, unit }: Place, width: number) {
  const { centres, side } = columns[layer];
  const [x, y] = centres[unit];
  [pen.strokeStyle, pen.lineWidth] = [palette.ink, width];
  pen.strokeRect(x - side / 2, y - side / 2, side, side);
}
