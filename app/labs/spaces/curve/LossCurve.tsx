import { covered, unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import type { Table } from "../../../views/data/table";
import { loss, roundNumber } from "../../../views/numbers";
import { Plane } from "../../../views/plane/Plane";
import { pins } from "../model/pin";
import { printedFrame } from "../model/state";
import { lossTable } from "../plots/data-tables";
import { Tick } from "../plots/Labels";
import { changeWords } from "./change-words";
import * as css from "./LossCurve.module.css";
import { lossScene, topOfChart } from "./loss-scene";
import { pinColour, pinName } from "./pin-names";

/** So many of a run's last changes are told. */
export const CHANGES_TOLD = 3;

export function describeLosses(): string {
  const shown = printedFrame.value;
  const losses = t("spaces.curve.description", {
    step: shown?.step ?? 0,
    train: unlessCovered(loss(shown?.net.loss)),
    test: unlessCovered(loss(shown?.net.test_loss)),
  });
  return [losses, ...(shown ? changeWords(shown).slice(-CHANGES_TOLD) : [])].join(" ");
}

export function lossTables(): Table[] {
  if (covered.value || !printedFrame.value) return [];
  return [
    lossTable(t("common.loss"), printedFrame.value.curve),
    ...pins.value.map(({ curve }, i) =>
      lossTable(t("history.pinned", { name: pinName(i) }), curve),
    ),
  ];
}

export function PinSwatch({ index }: { index: number }) {
  return <span class={css.pinSwatch} style={{ color: pinColour(index) }} />;
}

export function ChangeSwatch() {
  return <span class={css.changeSwatch} />;
}

/** The small one has no room for its own table button, which stands in the card's head. */
export function LossCurve({ large = false, class: own }: { large?: boolean; class: string }) {
  const ticks = large ? [] : [0, topOfChart()];
  return (
    <Plane
      chart
      class={own}
      scene={lossScene(large)}
      description={describeLosses()}
      table={large ? lossTables : false}
    >
      {(layout) =>
        ticks.map((tick) => (
          <Tick key={tick} layout={layout} at={tick} text={roundNumber(tick)} class={css.tick} />
        ))
      }
    </Plane>
  );
}
