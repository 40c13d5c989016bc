/** Every run on this image set at once, as a table and as a chart of one score. */
import type { Data, Layout } from "plotly.js";
import { OBJECTIVES } from "../../runs/config";
import type { Accuracy } from "../../runs/rows";
import { t } from "../../shell/i18n";
import { Chart } from "../../views/chart/Chart";
import { Dialog } from "../../views/Dialog";
import { percent } from "../../views/numbers";
import { Legend } from "../../views/plane/Legend";
import { palette } from "../../views/plane/palette";
import { sorted } from "./model/board";
import { order, overview } from "./model/compare";
import { lastRemoval, undoRemoval } from "./model/removal";
import * as css from "./Overview.module.css";
import { type Entry, entryName, ScoreTable } from "./ScoreTable";

const FAMILIES = [...new Set(Object.values(OBJECTIVES).map(({ family }) => family))];
const LONGEST_NAME = 24;

export function Overview({ entries }: { entries: Entry[] }) {
  const by = !order.value || order.value.by === "name" ? "probe" : order.value.by;
  const close = () => {
    overview.value = "closed";
  };
  return (
    <Dialog title={t("images.runs")} kind="wide" onClose={close}>
      <div class={css.note}>
        <p class="note" role="status">
          {overview.value === "again" && <strong>{t("images.compare.done")} </strong>}
          {t("images.runs.note")}
        </p>
        <button
          type="button"
          class="button small"
          disabled={!lastRemoval.value}
          onClick={undoRemoval}
        >
          {t("common.undo")}
        </button>
      </div>
      <div class={css.halves}>
        <ScoreTable entries={entries} wide />
        <Bars entries={sorted(entries, order.value)} by={by} />
      </div>
    </Dialog>
  );
}

function Bars({ entries, by }: { entries: Entry[]; by: Accuracy }) {
  const { muted, classes, ink } = palette.value;
  const colourOf = (family: (typeof FAMILIES)[number]) =>
    [muted, ...classes][FAMILIES.indexOf(family)];
  const bars = entries.flatMap((entry, line) => {
    const { config, scores } = entry;
    if (!scores) return [];
    const [name, { family }] = [entryName(entry), OBJECTIVES[config.objective]];
    const [low, high] = scores.intervals[by];
    return { line, name, family, share: scores[by], low, high };
  });
  const title = t("images.runs.axis", { score: t(`images.score.name.${by}`) });
  const trace: Data = {
    type: "bar",
    orientation: "h",
    x: bars.map(({ share }) => share),
    y: bars.map(({ line }) => line),
    hovertext: bars.map(({ name, share }) => `${name}: ${percent(share)}`),
    hoverinfo: "text",
    marker: { color: bars.map(({ family }) => colourOf(family)) },
    error_x: {
      type: "data",
      array: bars.map(({ share, high }) => high - share),
      arrayminus: bars.map(({ share, low }) => share - low),
      color: ink,
      thickness: 1,
      width: 3,
    },
  };
  const layout: Partial<Layout> = {
    bargap: 0.3,
    xaxis: { range: [0, 1.01], tickformat: ".0%", showgrid: true, title: { text: title } },
    yaxis: {
      range: [entries.length - 0.5, -0.5],
      tickvals: entries.map((_, line) => line),
      ticktext: entries.map(entryName).map(shortened),
    },
    margin: { r: 18 },
  };
  const table = () => ({
    columns: [t("images.objective"), title],
    rows: bars.map(({ name, share, low, high }) => [
      name,
      `${percent(share)} (${percent(low)}–${percent(high)})`,
    ]),
  });
  const told = bars.map(({ name, share }) => `${name} ${percent(share)}`).join(", ");
  return (
    <div class={css.bars} style={{ "--lines": entries.length }}>
      <Legend class={css.legend}>
        {FAMILIES.filter((family) => bars.some((bar) => bar.family === family)).map((family) => (
          <li key={family}>
            <b style={{ color: colourOf(family) }}>■</b>
            {t(`images.family.${family}`)}
          </li>
        ))}
      </Legend>
      <Chart
        class={css.chart}
        traces={[trace]}
        layout={layout}
        description={`${title}. ${told}`}
        table={table}
      />
    </div>
  );
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}
