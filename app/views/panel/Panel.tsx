import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { ChartPanel, Grip, PlanePanel } from "../../generated/py/labs/drawing/panel";
import { t } from "../../shell/i18n";
import { language } from "../../shell/page";
import { Chart } from "../chart/Chart";
import { classes } from "../classes";
import type { Layout } from "../plane/layout";
import { Plane } from "../plane/Plane";
import { palette } from "../plane/palette";
import * as css from "./Panel.module.css";
import { PanelLegend } from "./PanelLegend";
import { sceneOf } from "./scene";
import { chartTables, planeTables } from "./tables";
import { layoutOf, tracesOf } from "./traces";
import type { Say } from "./words";

interface Props<P> {
  say: Say;
  panel: P;
  /** The scores in words, for those who cannot see the picture. */
  summary: string;
  /** Whether a lesson hides what would give its answer away. */
  covered: boolean;
  /** Makes the element that drags one of a plane's handles. */
  handle?: (grip: Grip, layout: Layout) => ComponentChildren;
  class?: string;
}

/** A plane or a chart that Python has described, with its title and legend. */
export function Panel(given: Props<PlanePanel | ChartPanel>) {
  const { say, panel: whole, summary, covered, handle } = given;
  const panel = useMemo(
    () =>
      covered && whole.kind === "plane"
        ? { ...whole, marks: whole.marks.filter((mark) => !mark.telling) }
        : whole,
    [whole, covered],
  );
  const title = say(`panel.${panel.title}`);
  const props = { say, handle, covered, summary: `${title}. ${summary}` };
  return (
    <section class={classes("panel", css.panel, given.class)} data-look={panel.title}>
      <h3 title={title}>{title}</h3>
      {panel.kind === "plane" ? (
        <Drawn {...props} panel={panel} />
      ) : (
        <Charted {...props} panel={panel} />
      )}
      <PanelLegend say={say} parts={panel.kind === "plane" ? panel.marks : panel.series} />
    </section>
  );
}

function Drawn({ say, panel, summary, handle }: Props<PlanePanel>) {
  const scene = useMemo(() => sceneOf(panel, palette.value), [panel, palette.value]);
  return (
    <Plane scene={scene} description={summary} table={() => planeTables(say, panel)}>
      {(layout) => handle && panel.handles.map((grip) => handle(grip, layout))}
    </Plane>
  );
}

const QUESTION_MARK = {
  text: "?",
  xref: "paper",
  yref: "paper",
  showarrow: false,
  font: { size: 48 },
} as const;

function Charted({ say, panel, summary, covered }: Props<ChartPanel>) {
  const drawing = useMemo(
    () => ({
      traces: tracesOf(panel, palette.value).map((trace) =>
        // The axes stay, for the reader to guess the curve on.
        covered ? { ...trace, opacity: 0, hoverinfo: "skip" as const } : trace,
      ),
      layout: { ...layoutOf(say, panel), annotations: covered ? [QUESTION_MARK] : [] },
    }),
    [panel, covered, palette.value, language.value],
  );
  return (
    <Chart
      {...drawing}
      description={covered ? t("shell.covered_chart") : summary}
      table={() => (covered ? [] : chartTables(say, panel))}
    />
  );
}
