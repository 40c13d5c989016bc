/** A chart's traces as tables. Those with the same x share one. */
import type { Data, Layout, LayoutAxis } from "plotly.js";
import { t } from "../../shell/i18n";
import { type Cell, rowsOf, type Table } from "../data/table";
import { percent } from "../numbers";

type Values = ArrayLike<Cell>;
type Errors = { array?: ArrayLike<number>; arrayminus?: ArrayLike<number> };

/** The parts of a trace that hold data. */
interface Trace {
  name?: string;
  x?: Values;
  y?: Values;
  z?: Values[];
  orientation?: "h" | "v";
  hoverinfo?: string;
  error_x?: Errors;
  error_y?: Errors;
}

/** An axis's title, and its way of printing a value. */
function reading(axis: Partial<LayoutAxis> | undefined, unnamed: string) {
  const { title, tickvals, ticktext, tickformat } = axis ?? {};
  const print = (value: Cell): Cell =>
    ticktext?.[Array.from(tickvals ?? []).indexOf(value)] ??
    (tickformat?.endsWith("%") && typeof value === "number" ? percent(value) : value);
  return { name: title?.text || unnamed, print };
}

export function tablesOf(data: readonly Data[], layout: Partial<Layout> = {}): Table[] {
  const across = reading(layout.xaxis, t("data.across"));
  const up = reading(layout.yaxis, t("data.up"));
  // A trace with no name that the pointer ignores too is a guide line.
  const traces = (data as Trace[]).filter(({ name, hoverinfo }) => name || hoverinfo !== "skip");
  const tables = new Map<unknown, Table>();
  for (const trace of traces) {
    const { name, x, y, z } = trace;
    if (z) {
      const heads = Array.from(z[0] ?? [], (_, j) => String(across.print(x?.[j] ?? j + 1)));
      const rows = rowsOf(z.length, (i) => [up.print(y?.[i] ?? i + 1), ...Array.from(z[i])]);
      const columns = [`${up.name} ↓ ${across.name} →`, ...heads];
      tables.set(trace, { caption: name, columns, rows });
      continue;
    }
    const lying = trace.orientation === "h";
    const [along, measure] = lying ? [up, across] : [across, up];
    const values = Array.from((lying ? x : y) ?? []);
    const places = Array.from((lying ? y : x) ?? values.keys());
    const { array: above, arrayminus: below = above } = trace[lying ? "error_x" : "error_y"] ?? {};
    const cells = (i: number) => {
      const value = values[i];
      const ends = above && below ? [Number(value) - below[i], Number(value) + above[i]] : [];
      return [value, ...ends].map(measure.print);
    };
    const head = name || measure.name;
    const ends = above ? [t("data.low", { name: head }), t("data.high", { name: head })] : [];
    const key = places.join();
    const shared = tables.get(key);
    tables.set(key, {
      caption: shared ? (measure === up ? layout.yaxis : layout.xaxis)?.title?.text : name,
      columns: [...(shared?.columns ?? [along.name]), head, ...ends],
      rows: places.map((at, i) => [...(shared?.rows[i] ?? [along.print(at)]), ...cells(i)]),
    });
  }
  return [...tables.values()];
}
