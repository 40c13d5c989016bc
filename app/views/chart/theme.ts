/** Makes Plotly draw as the plane does, and treat text as text. */
import type { Config, Layout, LayoutAxis } from "plotly.js";
import type { Palette } from "../plane/palette";

export const CONFIG: Partial<Config> = {
  displayModeBar: false,
  doubleClick: false,
  showTips: false,
  typesetMath: false,
};

/** Defaults, which a chart's own layout overrules. `unit` is 1 at a 15 px font. */
export function house(colours: Palette, unit: number, width: number, height: number) {
  const { paper, ink, muted, faint, classes } = colours;
  const font = (size: number, color: string) => ({
    family: "Pretendard, system-ui, sans-serif",
    size: size * unit,
    color,
  });
  const axis: Partial<LayoutAxis> = {
    automargin: true,
    fixedrange: true,
    mirror: true,
    showline: true,
    showgrid: false,
    zeroline: false,
    linecolor: faint,
    gridcolor: faint,
    zerolinecolor: faint,
    ticks: "outside",
    ticklen: 3,
    tickcolor: faint,
    title: { font: { ...font(12.5, ink), weight: 600 }, standoff: 6 * unit },
  };
  // A short axis has fewer ticks, so that their labels never touch.
  const ticked = (length: number, margins: number, label: number) => ({
    ...axis,
    nticks: Math.max(2, Math.min(6, Math.floor((length / unit - margins) / label))),
  });
  const layout: Partial<Layout> = {
    font: font(12, muted),
    colorway: classes,
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    margin: { l: 50 * unit, r: 8 * unit, t: 5 * unit, b: 40 * unit },
    dragmode: false,
    showlegend: false,
    hoverlabel: { bgcolor: paper, bordercolor: faint, font: font(13, ink) },
    xaxis: ticked(width, 60, 34),
    yaxis: ticked(height, 45, 15),
  };
  return layout;
}

/** Plotly prints every tick that it is given, so a narrow chart keeps only some of its numbers. */
export function thinned(layout: Partial<Layout>, unit: number, width: number): Partial<Layout> {
  const { tickvals, ticktext } = layout.xaxis ?? {};
  if (!tickvals || ticktext) return layout;
  const every = Math.ceil((24 * tickvals.length) / Math.max(24, width / unit - 60));
  const kept = tickvals.filter((_, i) => i % every === 0);
  return { ...layout, xaxis: { ...layout.xaxis, tickvals: kept } };
}

/** Plotly reads tags and links in any string. Only templates, which the app writes, keep them. */
export function asText<T>(value: T): T {
  if (typeof value === "string") return value.replaceAll("&", "&amp;").replaceAll("<", "&lt;") as T;
  if (Array.isArray(value)) return value.map(asText) as T;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, /^(hover|text)template$/.test(key) ? item : asText(item)]),
  ) as T;
}
