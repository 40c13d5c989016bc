import { SPACES } from "../../../../generated/settings";
import { t } from "../../../../shell/i18n";
import { DataButton } from "../../../../views/data/DataButton";
import { widthsOf } from "../../model/document/shape";
import { settings } from "../../model/state";
import { StagePanel } from "../StagePanel";
import * as css from "./Capacity.module.css";
import { CapacityChart } from "./CapacityChart";
import { useCapacityReport } from "./capacity-report";
import { initialisation, outcomeTable, useSweep } from "./sweep";

const { WIDTHS, SEEDS_PER_WIDTH: seeds, STEP_LIMIT: limit } = SPACES;
const total = WIDTHS.length * seeds;

function subtitle(): string {
  const [net, plain] = [settings.value, t("sweeps.capacity.subtitle", { seeds })];
  if (net.architecture === "flow") return `${plain} ${t("sweeps.capacity.flow")}`;
  const later = widthsOf(net).slice(1).join("→");
  return later ? `${plain} ${t("sweeps.capacity.deeper", { later })}` : plain;
}

export function Capacity() {
  const { runs, widths, conclusion, running, toggle } = useCapacityReport();
  useSweep(conclusion ? null : { running, toggle });
  const progress = { done: runs.length, total };
  const about = { seeds, limit, init: initialisation() };
  return (
    <StagePanel
      title={t("sweeps.capacity.title")}
      subtitle={subtitle()}
      hint={t("sweeps.open_hint")}
      controls={
        <>
          <DataButton table={() => outcomeTable(runs)} />
          {!conclusion && (
            <button type="button" class="button small" onClick={toggle}>
              {t(running ? "sweeps.action.cancel" : "sweeps.action.go_on")}
            </button>
          )}
        </>
      }
    >
      <CapacityChart runs={runs} running={running} />
      <ul class={css.shares} aria-label={t("sweeps.capacity.shares")}>
        {WIDTHS.map((hidden, i) => {
          const { solved, finished } = widths[i] ?? { solved: 0, finished: 0 };
          return (
            <li key={hidden} style={{ "--share": finished && solved / finished }}>
              <b>H = {hidden}</b>
              <span class={css.bar} />
              <span>{t("sweeps.capacity.share", { solved, finished })}</span>
            </li>
          );
        })}
      </ul>
      <div class={css.finding}>
        {!conclusion && (
          <progress max={total} value={runs.length} aria-label={t("sweeps.capacity.title")} />
        )}
        <p role="status" aria-busy={running}>
          {conclusion
            ? t(`sweeps.conclusion.${conclusion.kind}`, { ...conclusion.values, ...about })
            : t(running ? "sweeps.capacity.progress" : "sweeps.capacity.cancelled", progress)}
        </p>
      </div>
    </StagePanel>
  );
}
