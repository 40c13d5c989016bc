import "./panel.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { covered } from "../../lessons/cover";
import { t } from "../../shell/i18n";
import { language } from "../../shell/page";
import { Chart } from "../chart/Chart";
import type { Layout } from "../plane/layout";
import { Plane } from "../plane/Plane";
import { palette } from "../plane/palette";
import { PanelKey } from "./PanelKey";
import type { ChartPanel, Grip, PlanePanel, Say } from "./parts";
import { sceneOf } from "./scene";
import { chartTables, planeTables } from "./tables";
import { layoutOf, tracesOf } from "./traces";

interface Props<P> {
  say: Say;
  panel: P;
  /** The scores in words, for those who cannot see the picture. */
  summary: string;
  /** Makes the element that drags one of a plane's handles. */
  handle?: (grip: Grip, layout: Layout) => ComponentChildren;
}

/** A plane or a chart that Python has described, with its title and legend. */
export function Panel({ say, panel: whole, summary, handle }: Props<PlanePanel | ChartPanel>) {
  const panel = useMemo(
    () =>
      covered.value && whole.kind === "plane"
        ? { ...whole, marks: whole.marks.filter((mark) => !mark.telling) }
        : whole,
    [whole, covered.value],
  );
  const title = say(`panel.${panel.title}`);
  const props = { say, handle, summary: `${title}. ${summary}` };
  return (
    <section class="panel described">
      <h3 title={title}>{title}</h3>
      {panel.kind === "plane" ? (
        <Drawn {...props} panel={panel} />
      ) : (
        <Charted {...props} panel={panel} />
      )}
      <PanelKey say={say} parts={panel.kind === "plane" ? panel.marks : panel.series} />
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

function Charted({ say, panel, summary }: Props<ChartPanel>) {
  const hidden = covered.value;
  const drawing = useMemo(
    () => ({
      traces: tracesOf(panel, palette.value).map((trace) =>
        // The axes stay, for the reader to guess the curve on.
        hidden ? { ...trace, opacity: 0, hoverinfo: "skip" as const } : trace,
      ),
      layout: { ...layoutOf(say, panel), annotations: hidden ? [QUESTION_MARK] : [] },
    }),
    [panel, hidden, palette.value, language.value],
  );
  return (
    <Chart
      {...drawing}
      description={hidden ? t("shell.covered_chart") : summary}
      table={() => (hidden ? [] : chartTables(say, panel))}
    />
  );
}
