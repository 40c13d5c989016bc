/** A panel as Python describes it. The other ends are plane.py and chart.py in unfold_lab/labs/drawing/. */
import type {
  AreaMark,
  ArrowsMark,
  DotsMark,
  ImageMark,
  LabelMark,
  Numbers,
  PathMark,
  Shading,
  Window,
} from "../plane/marks";

/** Puts one of a panel's words into the reader's language. */
export type Say = (word: string) => string;

/** A class's colour, or one of the neutral ones. */
export type Tone = number | "ink" | "muted" | "faint";

type Toned<M> = Omit<M, "colour"> & { tone: Tone; legend?: string | null };

/** With `telling`, it gives a score away. `tabled` has its words for the table of data. */
export type FigureMark = {
  telling?: boolean;
  tabled?: { word: string | null; classes: string[] };
} & (
  | Toned<AreaMark>
  | Toned<ArrowsMark>
  | Toned<DotsMark>
  | Toned<ImageMark>
  | Toned<LabelMark>
  | Toned<PathMark & { dashed: boolean }>
  | { kind: "regions"; shading: Shading; legend: string | null }
  | {
      kind: "points";
      xy: Numbers;
      labels: Numbers;
      wrong: Numbers | null;
      hollow: boolean;
      piles: boolean;
      size: number | null;
      classes: string[];
    }
);

/** It moves the keys <name>_x and <name>_y, or, with a radius, the angle <name>. */
export interface Grip {
  name: string;
  radius?: number;
}

export interface PlanePanel {
  kind: "plane";
  title: string;
  window: Window;
  axes: [string, string] | null;
  marks: FigureMark[];
  handles: Grip[];
}

export interface ChartAxis {
  name: string;
  range: [number, number];
  ticks: number[];
  names: string[];
  log: boolean;
  percent: boolean;
}

export interface Series {
  kind: "bars" | "curve" | "marker" | "markers";
  x: Float32Array;
  y: Float32Array;
  tone: Tone;
  legend?: string | null;
  width?: number;
  dashed?: boolean;
}

export interface ChartPanel {
  kind: "chart";
  title: string;
  across: ChartAxis;
  up: ChartAxis;
  series: Series[];
}
