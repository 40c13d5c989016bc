import { isLessonOpen } from "../../../lessons/current-step";
import { unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { classes } from "../../../views/classes";
import { loss, percent } from "../../../views/numbers";
import { printedFrame, settings } from "../model/state";
import { canDrag, giveLineBack, takeLine } from "../panels/line/dragging";
import { focusLine } from "../panels/line/LineHandles";
import { readoutSource } from "../plots/readout-words";
import * as css from "./ReadoutCard.module.css";

export function ReadoutCard() {
  const shown = printedFrame.value;
  const map = shown?.document.settings.map;
  const many = !!shown && shown.classes.length > 2;
  return (
    <section class={classes("card", css.card)} aria-labelledby="readout-title">
      <div class={classes("card-head", css.head)}>
        <h2 id="readout-title">{t("spaces.readout")}</h2>
        <p>{readoutSource(shown)}</p>
      </div>
      <dl class="figures-row">
        <div>
          <dt>{t("spaces.readout.accuracy")}</dt>
          <dd data-result>{unlessCovered(percent(shown?.readout.train_accuracy), map)}</dd>
          <dd class={css.test} data-result>
            {t("spaces.test")} {unlessCovered(percent(shown?.readout.test_accuracy), map)}
          </dd>
        </div>
        <div>
          <dt>{t(many ? "spaces.readout.loss_many" : "spaces.readout.loss")}</dt>
          <dd data-result>{unlessCovered(loss(shown?.readout.loss))}</dd>
        </div>
      </dl>
      {canDrag.value && hasLineButton() && <LineButton />}
    </section>
  );
}

/** A net has a line of its own, so there the reader's is one of the things under Compare. */
export function hasLineButton(): boolean {
  const { map, line } = settings.value;
  return map !== "net" || line !== "" || !shows("training") || isLessonOpen();
}

export function takeLineByHand(): void {
  takeLine();
  focusLine();
}

function LineButton() {
  const taken = settings.value.line !== "";
  return (
    <button
      type="button"
      class={classes("button small", css.takeLine)}
      onClick={taken ? giveLineBack : takeLineByHand}
    >
      {t(taken ? "line.give_back" : "line.take")}
    </button>
  );
}
