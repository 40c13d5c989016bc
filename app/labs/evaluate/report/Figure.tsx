/** A panel of the report. It has its size from the start, so nothing moves when its part arrives. */

import type { Data, Layout } from "plotly.js";
import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import { covered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { Chart } from "../../../views/chart/Chart";
import { classes } from "../../../views/classes";
import type { Tables } from "../../../views/data/table";
import { Legend, LineSwatch } from "../../../views/plane/Legend";
import { palette } from "../../../views/plane/palette";
import * as css from "./Figure.module.css";
import { activity, isPair } from "./state";
import { LETTERS, MARKS, Tag, TagBefore } from "./Tag";

interface FigureProps {
  name: string;
  class?: string;
  title: string;
  subtitle?: string;
  /** In the subtitle's place: how to work it, which a saved figure leaves out. */
  hint?: string;
  /** Which of two sources it is about, unless both. */
  side?: number;
  children: ComponentChildren;
}

export function Figure({ name, title, subtitle, hint, side, class: own, children }: FigureProps) {
  const id = useId();
  return (
    <section class={classes("panel", css.figure, own)} data-look={name} aria-labelledby={id}>
      <h2 id={id}>
        {side !== undefined && <TagBefore side={side} />} {title}
      </h2>
      {subtitle && <p class={classes("subtitle", css.subtitle)}>{subtitle}</p>}
      {hint && <p class={classes("subtitle screen-only", css.subtitle)}>{hint}</p>}
      {children}
    </section>
  );
}

/** In a figure's place, while there is none to show. */
export function Pending({ children }: { children?: ComponentChildren }) {
  const isWorking = activity.value === "working";
  return (
    <div class={classes("chart", css.chart)}>
      <div class={css.pending}>
        {children ?? (isWorking && <progress aria-label={t("evaluate.scoring")} />)}
      </div>
    </div>
  );
}

interface PlotProps {
  traces: Data[];
  layout: Partial<Layout>;
  description: string;
  table?: Tables;
}

/** A chart, once it has traces and unless a lesson covers the scores. */
export function Plot({ traces, layout, ...told }: PlotProps) {
  // Every part that arrives renders the panel again, and Plotly should redraw only for its own.
  const drawing = useMemo(() => ({ traces, layout }), [JSON.stringify([traces, layout])]);
  if (covered.value) {
    return (
      <Pending>
        <b role="img" aria-label={t("shell.covered_chart")}>
          ?
        </b>
      </Pending>
    );
  }
  return traces.length ? <Chart class={css.chart} {...drawing} {...told} /> : <Pending />;
}

export function colourOf(side: number): string {
  return palette.value.classes[MARKS[side].label];
}

/** The name of a series, with its source's letter if there are two. */
export function ofSide(side: number, name: string): string {
  return isPair.value ? `${LETTERS[side]}: ${name}` : name;
}

/** One source's line, in its colour and with its marks. */
export function curve(
  side: number,
  name: string,
  x: number[],
  y: (number | null)[],
  more: object = {},
): Data {
  const color = colourOf(side);
  return {
    name: ofSide(side, name),
    x,
    y,
    mode: "lines+markers",
    line: { color, width: 2 },
    marker: { color, size: 8, symbol: MARKS[side].symbol },
    cliponaxis: false,
    hoverinfo: "x+y",
    ...more,
  };
}

/** A line to measure the others against. */
export function reference(name: string, x: number[], y: number[], look: object = {}): Data {
  const line = { color: palette.value.muted, width: 1.5, dash: "dash", ...look } as const;
  return { name, x, y, mode: "lines", line, hoverinfo: "y" };
}

export function shareAxis(text: string) {
  return { title: { text }, range: [0, 1.02], tickformat: ".0%", hoverformat: ".1%" };
}

interface LegendProps {
  /** What its solid line stands for, and its dashed one. */
  solid?: string;
  dashed: string;
  note?: string;
  class?: string;
}

/** It starts with the sources, if there are two. */
export function PlotLegend({ solid, dashed, note, class: own }: LegendProps) {
  return (
    <Legend class={own}>
      {isPair.value &&
        LETTERS.map((letter, side) => (
          <li key={letter} class={css.source}>
            <Tag side={side} />
          </li>
        ))}
      {solid && (
        <li>
          <LineSwatch />
          {solid}
        </li>
      )}
      <li>
        <LineSwatch dashed />
        {dashed}
      </li>
      {note && <li>{note}</li>}
    </Legend>
  );
}
