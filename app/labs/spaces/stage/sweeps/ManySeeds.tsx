import { useLayoutEffect, useMemo } from "preact/hooks";
import type { SmallNet } from "../../../../generated/py/labs/spaces/side_by_side";
import { SPACES } from "../../../../generated/settings";
import { t } from "../../../../shell/i18n";
import { DataButton } from "../../../../views/data/DataButton";
import { rowsOf, type Table } from "../../../../views/data/table";
import { percent, withWholeEquations } from "../../../../views/numbers";
import { positionOf, type Scene } from "../../../../views/plane/marks";
import { Plane } from "../../../../views/plane/Plane";
import { settings } from "../../model/state";
import { className } from "../../plots/class-names";
import { Finding, StagePanel } from "../StagePanel";
import * as css from "./ManySeeds.module.css";
import { config, finished, paused, report, seedsTally, startAgain, trainAll } from "./seeds-report";
import { bringToPanels, describe, initialisation, netName, outcomeTable, useSweep } from "./sweep";

const RULE = {
  accuracy: percent(SPACES.SOLVED_ACCURACY, 0),
  loss: SPACES.SOLVED_LOSS,
  limit: SPACES.STEP_LIMIT,
};

export function ManySeeds() {
  useLayoutEffect(() => {
    paused.value = false;
  }, [config.value]);
  const running = !paused.value && !finished.value;
  useLayoutEffect(() => (running ? trainAll() : undefined), [config.value, running]);

  useSweep(finished.value ? null : { running, toggle: () => (paused.value = running) });

  const shown = report.value;
  const net = withWholeEquations(netName(settings.value.hidden));
  const tally = { solved: shown?.solved ?? 0, total: SPACES.SIDE_BY_SIDE };
  return (
    <StagePanel
      title={t("sweeps.seeds.title", { net })}
      subtitle={`${t("sweeps.seeds.subtitle", { init: initialisation() })} ${t("sweeps.seeds.rule", RULE)}`}
      hint={t("sweeps.open_hint")}
      controls={
        <>
          <DataButton
            table={() => (shown ? [outcomeTable(shown.nets), ...shown.nets.map(pointsTable)] : [])}
          />
          <button
            type="button"
            class="button small"
            disabled={!finished.value}
            onClick={startAgain}
          >
            {t("sweeps.action.again")}
          </button>
        </>
      }
    >
      <ul class={css.tiles} data-step={shown?.step}>
        {Array.from({ length: SPACES.SIDE_BY_SIDE }, (_, i) => (
          <li key={i}>{shown && <Tile net={shown.nets[i]} />}</li>
        ))}
      </ul>
      <Finding role="status" aria-busy={running}>
        {finished.value ? t("sweeps.seeds.finished", tally) : seedsTally()}
      </Finding>
    </StagePanel>
  );
}

function Tile({ net }: { net: SmallNet }) {
  // A net that has stopped is not drawn again.
  const scene = useMemo(() => sceneOf(net), [config.value, net.step]);
  return (
    <button
      type="button"
      class={css.tile}
      title={describe(net)}
      aria-current={net.seed === settings.value.seed}
      data-verdict={net.verdict}
      onClick={() => bringToPanels(net)}
    >
      <Plane scene={scene} description="" />
      <span class={css.facts}>
        <b>{t("sweeps.seed", { seed: String(net.seed) })}</b>
        <span class={css.score}>
          {t("spaces.train_set")} <span>{percent(net.train_accuracy)}</span>
        </span>
        <span class={css.score}>
          {t("spaces.test")} <b>{percent(net.test_accuracy)}</b>
        </span>
        <span class={css.state}>{t(`sweeps.state.${net.verdict ?? "learning"}`)}</span>
      </span>
    </button>
  );
}

function sceneOf({ z, y, shading, window }: SmallNet): Scene {
  const rows = Array.from(y, (_, row) => row);
  return {
    window,
    marks: [
      { kind: "shading", shading },
      { kind: "boundary", shading },
      { kind: "points", xy: z, rows, labels: y, size: 1.9 },
    ],
  };
}

function pointsTable({ z, y, seed }: SmallNet): Table {
  return {
    caption: t("sweeps.seed", { seed: String(seed) }),
    columns: [t("data.point"), "z₁", "z₂", t("data.class")],
    rows: rowsOf(y.length, (row) => [row + 1, ...positionOf(z, row), className(y[row])]),
  };
}
