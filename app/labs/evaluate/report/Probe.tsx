import type { Data } from "plotly.js";
import { t } from "../../../shell/i18n";
import { percent } from "../../../views/numbers";
import { channels } from "../../../views/plane/palette";
import { change } from "../model/state";
import { Counts } from "./Counts";
import {
  colourOf,
  curve,
  Figure,
  ofSide,
  Pending,
  Plot,
  PlotLegend,
  reference,
  shareAxis,
} from "./Figure";
import { FigureScores } from "./ScoreTable";
import { CONTROL, stated } from "./scores";
import { type Column, columns, deferred } from "./state";

export function Probe() {
  return (
    <>
      {columns.value.map((column, side) => (
        <Figure key={side} name="confusion" side={side} title={t("evaluate.confusion")}>
          <Counts
            side={side}
            counts={column.parts.probe?.confusion}
            across={{ title: t("evaluate.axis.predicted") }}
            description={`${t("evaluate.confusion")}. ${stated(column, "probe")}`}
          />
        </Figure>
      ))}
      <Figure name="label-curve" title={t("evaluate.labels")} subtitle={t("evaluate.labels.note")}>
        {deferred.value.length ? <Offer /> : <LabelCurve />}
        <PlotLegend solid={t("evaluate.labels.all")} dashed={t("evaluate.labels.shuffled")} />
        <FigureScores names={CONTROL} intervals />
      </Figure>
    </>
  );
}

function Offer() {
  return (
    <Pending>
      <p class="note">{t("evaluate.labels.slow")}</p>
      <button type="button" class="button" onClick={() => change({ thorough: 1 })}>
        {t("evaluate.labels.start")}
      </button>
    </Pending>
  );
}

function LabelCurve() {
  const points = columns.value.flatMap(({ parts: { label_curve: found } }, side) =>
    (found?.shots ?? []).map((shots, i) =>
      ofSide(side, t("evaluate.labels.point", { shots, accuracy: percent(found?.mean[i]) })),
    ),
  );
  const tickvals = columns.value[0].parts.label_curve?.shots ?? [];
  const range = [-0.1, Math.log10(tickvals.at(-1) ?? 1) + 0.1];
  return (
    <Plot
      traces={columns.value.flatMap(tracesOf)}
      layout={{
        xaxis: {
          title: { text: t("evaluate.axis.shots") },
          type: "log",
          tickvals,
          range,
          tickangle: 0,
        },
        yaxis: shareAxis(t("evaluate.axis.accuracy")),
      }}
      description={`${t("evaluate.labels")}. ${points.join(", ")}`}
    />
  );
}

function tracesOf({ parts, scores }: Column, side: number): Data[] {
  if (!parts.label_curve) return [];
  const { shots, mean, low, high } = parts.label_curve;
  const color = colourOf(side);
  const edge = { mode: "lines", line: { width: 0 }, hoverinfo: "skip" };
  const band = { ...edge, fill: "tonexty", fillcolor: `rgba(${channels(color)},0.18)` };
  const level = (name: string, value: number | null | undefined, dash: "solid" | "dash") => {
    if (value == null) return [];
    const heights = shots.map(() => value);
    return [reference(ofSide(side, name), shots, heights, { color, dash })];
  };
  return [
    curve(side, t("evaluate.labels.lowest"), shots, low, edge),
    curve(side, t("evaluate.labels.highest"), shots, high, band),
    curve(side, t("evaluate.axis.accuracy"), shots, mean),
    ...level(t("evaluate.labels.all"), scores.probe?.value, "solid"),
    ...level(t("evaluate.labels.shuffled"), scores.shuffled_test?.value, "dash"),
  ];
}
