import type { Scores } from "../../../../generated/py/evaluate/linear";
import { covered, unlessCovered } from "../../../../lessons/hidden-scores";
import { t } from "../../../../shell/i18n";
import { classes } from "../../../../views/classes";
import { focusSoon } from "../../../../views/focus";
import { loss, percent } from "../../../../views/numbers";
import { dragging, type Frame } from "../../model/state";
import { giveLineBack, swapSides } from "./dragging";
import * as css from "./Line.module.css";

const REMARKS = ["try", "swapped", "higher", "higher_yet_mixed", "separated"] as const;
/** Below this accuracy, the classes are plainly still mixed. */
const MIXED = 0.8;
/** On mixed classes, almost any line can gain less than this by luck. */
const CLEAR_GAIN = 0.03;

function remarkOn(yours: Scores, probe: Scores | undefined): (typeof REMARKS)[number] {
  const accuracy = yours.train_accuracy;
  if (accuracy === null) return "try";
  if (accuracy === 1) return "separated";
  const isMixed = accuracy < MIXED;
  const moreRight = accuracy > (probe?.train_accuracy ?? 1) + (isMixed ? CLEAR_GAIN : 0);
  if (moreRight && (yours.loss ?? 0) > (probe?.loss ?? 0)) {
    return isMixed ? "higher_yet_mixed" : "higher";
  }
  return accuracy < 0.45 && yours.loss !== null ? "swapped" : "try";
}

/** Under the plane, where a phone shows it together with the line. */
export function LineControls({ shown }: { shown: Frame }) {
  const probe = shown.scoreboard?.[shown.document.settings.map];
  const remark = covered.value ? "try" : remarkOn(shown.readout, probe);
  const scores = (of: Scores | undefined) =>
    t("line.scores", {
      accuracy: unlessCovered(percent(of?.train_accuracy)),
      loss: unlessCovered(loss(of?.loss)),
    });
  return (
    <div class={css.controls}>
      <dl aria-live={dragging.value ? "off" : "polite"}>
        <dt>{t("line.yours")}</dt>
        <dd>{scores(shown.readout)}</dd>
        <dt>{t("line.probe")}</dt>
        <dd>{scores(probe)}</dd>
      </dl>
      <button type="button" class={classes("button small", css.button)} onClick={swapSides}>
        {t("line.swap")}
      </button>
      <button
        type="button"
        class={classes("button small", css.button)}
        onClick={() => {
          giveLineBack();
          focusSoon("[aria-labelledby=representation-title] canvas");
        }}
      >
        {t("line.give_back")}
      </button>
      {/* All of them take up room, so that the plane holds still when one follows another. */}
      {REMARKS.map((name) => (
        <p key={name} class={`screen-only ${css.remark}`} data-shown={name === remark}>
          {t(`line.remark.${name}`)}
        </p>
      ))}
    </div>
  );
}
