import { t } from "../../../shell/i18n";
import { classes } from "../../../views/classes";
import * as css from "./Calibration.module.css";
import { colourOf, curve, Figure, Plot, PlotLegend, reference, shareAxis } from "./Figure";
import { FigureScores } from "./ScoreTable";
import { BOARD, SCALED, type ScoreName, summary } from "./scores";
import { columns } from "./state";
import { MARKS } from "./Tag";

export function Calibration() {
  const isUnfitted = columns.value.some(({ parts }) => parts.temperature?.fitted === false);
  return (
    <>
      <Reliability
        part="calibration"
        title={t("evaluate.reliability")}
        subtitle={t("evaluate.reliability.note")}
        scores={BOARD.calibration}
      />
      <Reliability
        part="temperature"
        title={t("evaluate.scaled")}
        subtitle={t(isUnfitted ? "evaluate.scaled.unfitted" : "evaluate.scaled.note")}
        scores={SCALED}
      />
    </>
  );
}

interface Props {
  part: "calibration" | "temperature";
  title: string;
  subtitle: string;
  scores: readonly ScoreName[];
}

function Reliability({ part, title, subtitle, scores }: Props) {
  const traces = columns.value.flatMap(({ parts, about }, side) => {
    const bins = parts[part]?.bins;
    if (!bins || !about) return [];
    const color = colourOf(side);
    const size = bins.map(({ count }) => 6 + 16 * Math.sqrt(count / about.test));
    const [x, y] = [bins.map((bin) => bin.confidence), bins.map((bin) => bin.accuracy)];
    return curve(side, t("evaluate.axis.accuracy"), x, y, {
      line: { color, width: 1 },
      marker: { color, size, opacity: 0.85, symbol: MARKS[side].symbol },
      text: bins.map(({ count }) => t("evaluate.bin", { count })),
      hoverinfo: "x+y+text",
    });
  });
  const diagonal = reference(t("evaluate.calibrated"), [0, 1], [0, 1]);
  return (
    <Figure name="reliability" class={css.figure} title={title} subtitle={subtitle}>
      <Plot
        traces={traces.length ? [diagonal, ...traces] : []}
        layout={{
          margin: { t: 12, r: 20 },
          xaxis: shareAxis(t("evaluate.axis.confidence")),
          yaxis: shareAxis(t("evaluate.axis.accuracy")),
        }}
        description={`${title}. ${summary(scores)}`}
      />
      <PlotLegend class={css.legend} dashed={t("evaluate.calibrated")} />
      <FigureScores names={scores} class={classes(part === "calibration" && css.shorter)} />
    </Figure>
  );
}
