import { covered, unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { classes } from "../../../views/classes";
import { DataButton } from "../../../views/data/DataButton";
import { loss, percent } from "../../../views/numbers";
import { Legend, LineSwatch } from "../../../views/plane/Legend";
import { differences } from "../curve/differences";
import { lastStep } from "../curve/extent";
import { describeLosses, LossCurve, lossTables, PinSwatch } from "../curve/LossCurve";
import { pinColour, pinName } from "../curve/pin-names";
import { Timeline } from "../curve/Timeline";
import { trainedCode } from "../model/document/settings";
import { type Pin, pins } from "../model/pin";
import { busy, printedFrame, replaying } from "../model/state";
import { trainingSentence } from "../stage/net/training-sentence";
import { CompareButton } from "./CompareButton";
import * as css from "./TrainingCard.module.css";

/** In a row of scores, Compare stands last, and so it does for the Tab key. */
export function TrainingCard({ inRow }: { inRow: boolean }) {
  const shown = printedFrame.value;
  const compare = <CompareButton class={classes("button small", css.compare)} />;
  return (
    <section class={classes("card", css.card)} data-figure="loss" aria-labelledby="training-title">
      <div class={classes("card-head", css.head)}>
        <h2 id="training-title">
          {t(shown && trainedCode(shown.document.settings) ? "code.training" : "spaces.training")}
        </h2>
        <p>{t("common.at_step", { step: replaying.value ?? shown?.step ?? 0 })}</p>
        <DataButton table={lossTables} description={describeLosses()} />
        {!inRow && compare}
      </div>
      <Legend class={css.losses}>
        <li>{t("common.loss")}</li>
        <li>
          <LineSwatch />
          {t("spaces.train_set")} <b data-result>{unlessCovered(loss(shown?.net.loss))}</b>
        </li>
        <li>
          <LineSwatch dashed />
          {t("spaces.test")} <b data-result>{unlessCovered(loss(shown?.net.test_loss))}</b>
        </li>
      </Legend>
      <PinnedLine />
      <LossCurve class={css.curve} />
      <Timeline class={css.timeline} />
      <p class={classes("picture-only", css.steps)}>
        <span>0</span> <span>{t("rewind.score.step")}</span>{" "}
        <span>{Math.max(1, lastStep.value)}</span>
      </p>
      <p class={classes("verdict", css.verdict)} role="status">
        <span class={classes(shown?.state !== "solved" && "screen-only")}>
          {trainingSentence()}
        </span>{" "}
        {overfitting()}
      </p>
      {inRow && compare}
    </section>
  );
}

/** One pin by what sets it apart, or each of several by its letter. */
function PinnedLine() {
  const [kept, now] = [pins.value, printedFrame.value];
  if (kept.length === 0 || !now) return null;
  const score = ({ net }: Pin) => <b>{unlessCovered(percent(net.test_accuracy))}</b>;
  const nameOf = (pin: Pin) =>
    differences(pin, now)
      .map(({ name, values: [value] }) => (/^[\d–]/.test(value) ? `${name} = ${value}` : value))
      .join(", ") || t("rewind.pinned");
  if (kept.length === 1) {
    return (
      <p class={css.pinned} title={nameOf(kept[0])}>
        <PinSwatch index={0} />
        <span class={css.pinName}>{nameOf(kept[0])}</span>
        {t("spaces.test")} {score(kept[0])}
      </p>
    );
  }
  return (
    <p class={css.pinned}>
      <span class={css.pinName}>{t("spaces.test")}</span>
      {kept.map((pin, index) => (
        <span key={pin.key} title={nameOf(pin)}>
          <span style={{ color: pinColour(index) }}>{pinName(index)}</span> {score(pin)}
        </span>
      ))}
    </p>
  );
}

/** "Solved" alone would mislead where the net has learnt the training points by heart. */
function overfitting(): string {
  const step = printedFrame.value?.curve.turn;
  if (step == null || busy.value || covered.value) return "";
  return t("rewind.overfitting_short", { step });
}
