/** The two panels as lists of marks. */
import {
  type Axis,
  type Mark,
  type Numbers,
  type PointsMark,
  positionOf,
  type Scene,
  type Window,
} from "../../../views/plane/marks";
import type { Palette } from "../../../views/plane/palette";
import type { Frame } from "../model/state";

/** Where the points and the grid are drawn. */
export interface Shape {
  window: Window;
  points: Numbers;
  grid: Numbers;
  joined: Numbers;
}

export interface Options {
  rows: readonly number[];
  ringed?: number;
  grid: boolean;
  /** Whether misclassified points are marked. */
  mistakes: boolean;
  palette: Palette;
}

export const EMPTY_SCENE: Scene = {
  window: [-1.16, -1.16, 1.16, 1.16],
  axes: [{ name: "" }, { name: "" }],
  marks: [],
};

export function inputShape({ input, x, grid }: Frame): Shape {
  return { window: input.window, points: x, grid: grid.x, joined: grid.joined };
}

export function representationShape({ representation, z, grid }: Frame): Shape {
  return { window: representation.window, points: z, grid: grid.z, joined: grid.joined };
}

export function mix(a: Numbers, b: Numbers, along: number): number[] {
  return Array.from(a, (start, i) => start + along * (b[i] - start));
}

/** The share `along` of the way from one shape to another. */
export function between(from: Shape, to: Shape, along: number): Shape {
  if (along === 1) return to;
  if (along === 0) return from;
  return {
    window: mix(from.window, to.window, along) as unknown as Window,
    points: mix(from.points, to.points, along),
    grid: mix(from.grid, to.grid, along),
    joined: Array.from(from.joined, (joined, i) => joined & to.joined[i]),
  };
}

function inputAxes(frame: Frame): [Axis, Axis] {
  const [across, up] = frame.axes.map((axis, i) => ({ ...axis, name: axis.name ?? `x${"₁₂"[i]}` }));
  return [across, up];
}

export function inputScene(frame: Frame, options: Options, folds: Mark[] = []): Scene {
  const shape = inputShape(frame);
  const { shading } = frame.input;
  const lines = { xy: frame.grid.ends, joined: Array.from(frame.grid.ends, (_, i) => i % 2) };
  const marks: Mark[] = [{ kind: "shading", shading }];
  if (options.grid) marks.push({ kind: "path", ...lines, colour: gridInk(options), width: 1 });
  marks.push(
    ...folds,
    { kind: "boundary", shading },
    ...pointMarks(frame, shape.points, options, false),
  );
  return { window: shape.window, axes: inputAxes(frame), marks };
}

/** The line and its shading belong to z alone, so a shape on its way there has neither. */
export function representationScene(
  frame: Frame,
  shape: Shape,
  options: Options,
  folds: Mark[] = [],
): Scene {
  const arrived = shape.points === frame.z;
  const { shading } = frame.representation;
  const marks: Mark[] = arrived ? [{ kind: "shading", shading }] : [];
  if (options.grid) marks.push(gridMark(frame, shape.grid, shape.joined, options));
  marks.push(...folds);
  if (arrived) marks.push({ kind: "boundary", shading });
  marks.push(...pointMarks(frame, shape.points, options, true));
  const [across, up] = arrived ? ["z₁", "z₂"] : ["", ""];
  return { window: shape.window, axes: [{ name: across }, { name: up }], marks };
}

/** A fold piles many lines on one another. A flow keeps them apart, so they can be darker. */
export function gridMark(frame: Frame, xy: Numbers, joined: Numbers, options: Options): Mark {
  const { map, architecture } = frame.document.settings;
  const ink =
    map === "net" && architecture === "flow"
      ? { colour: `${options.palette.muted}58`, fadeBeyond: 0.04 }
      : { colour: gridInk(options), fadeBeyond: 0.016 };
  return { kind: "path", xy, joined, width: 1, ...ink };
}

function gridInk({ palette }: Options): string {
  return `${palette.muted}40`;
}

/** Points that a curriculum has not reached are pale, and are no mistakes yet. */
export function pointMarks(frame: Frame, xy: Numbers, options: Options, piles: boolean): Mark[] {
  const { rows, ringed } = options;
  const anyWaiting = frame.waiting.includes(1);
  const points: PointsMark = {
    kind: "points",
    xy,
    rows: anyWaiting ? rows.filter((row) => !frame.waiting[row]) : rows,
    labels: frame.y,
    isHollow: (row) => !frame.train[row],
    isWrong: (row) => options.mistakes && frame.predicted[row] !== frame.y[row],
    piles,
  };
  const waiting = anyWaiting ? rows.filter((row) => frame.waiting[row]) : [];
  const pale = { ...points, rows: waiting, isWrong: undefined, piles: false, opacity: 0.4 };
  const marks: Mark[] = waiting.length ? [pale, points] : [points];
  if (ringed !== undefined) marks.push({ kind: "ring", at: positionOf(xy, ringed) });
  return marks;
}
