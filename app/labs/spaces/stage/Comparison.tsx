import { unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { Icon } from "../../../views/Icon";
import { loss, percent } from "../../../views/numbers";
import { Legend, LineSwatch } from "../../../views/plane/Legend";
import { changeWords } from "../curve/change-words";
import { differences } from "../curve/differences";
import { CHANGES_TOLD, ChangeSwatch, LossCurve, PinSwatch } from "../curve/LossCurve";
import { pinName } from "../curve/pin-names";
import { canPin, isPinned, type Pin, pins, type Scored, togglePin, unpin } from "../model/pin";
import { frame } from "../model/state";
import * as css from "./Comparison.module.css";
import { Finding, StagePanel, StageTimeline } from "./StagePanel";

const SCORES = {
  step: ({ step }: Scored) => t("rewind.count", { count: step }),
  train_accuracy: ({ net }: Scored) => unlessCovered(percent(net.train_accuracy)),
  test_accuracy: ({ net }: Scored) => unlessCovered(percent(net.test_accuracy)),
  loss: ({ net }: Scored) => unlessCovered(loss(net.loss)),
  test_loss: ({ net }: Scored) => unlessCovered(loss(net.test_loss)),
};

/** The loss curve at full size, beside the scores of this run and of the pinned ones. */
export function Comparison() {
  const now = frame.value;
  const runs = [...pins.value, ...(now ? [now] : [])];
  const told = runs.flatMap((run, i) => {
    const name = run === now ? t("rewind.now") : pinName(i);
    const words = changeWords(run).slice(-CHANGES_TOLD).join(" ");
    return words ? [runs.length > 1 ? `${name} · ${words}` : words] : [];
  });
  const turn = now?.curve.turn ?? null;
  return (
    <StagePanel
      title={t("rewind.title")}
      subtitle={t("rewind.subtitle")}
      controls={shows("pin") && <PinButton />}
    >
      <div class={css.comparison} style={{ "--runs": Math.max(2, runs.length) }}>
        <div class={css.curve}>
          <LossCurve large class={css.plane} />
          <StageTimeline />
          <Legend>
            <li>
              <LineSwatch />
              {t("spaces.train_set")}
            </li>
            <li>
              <LineSwatch dashed />
              {t("spaces.test")}
            </li>
            {told.length > 0 && (
              <li>
                <ChangeSwatch />
                {t("history.change")}
              </li>
            )}
          </Legend>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys have to scroll a long table. */}
        <section class={css.scores} tabIndex={0} aria-label={t("history.scores")}>
          <div>
            <Scores runs={runs} />
            {told.map((words) => (
              <p key={words} class="note">
                {words}
              </p>
            ))}
            <p class="note screen-only">
              {t(pins.value.length ? "history.fair" : "rewind.pin_hint")}
            </p>
          </div>
        </section>
      </div>
      <Finding>{turn !== null && t("rewind.overfitting", { step: turn })}</Finding>
    </StagePanel>
  );
}

function PinButton() {
  return (
    <button
      type="button"
      class="button small"
      aria-pressed={isPinned.value}
      disabled={!canPin.value}
      onClick={togglePin}
    >
      {t("history.pin_this")}
    </button>
  );
}

function Scores({ runs }: { runs: Scored[] }) {
  const scores = (Object.keys(SCORES) as (keyof typeof SCORES)[]).map((score) => ({
    name: t(`rewind.score.${score}`),
    values: runs.map(SCORES[score]),
  }));
  return (
    <table>
      <thead>
        <tr>
          <td />
          {pins.value.map((pin, index) => (
            <PinHead key={pin.key} pin={pin} index={index} />
          ))}
          <th scope="col">{t("rewind.now")}</th>
        </tr>
      </thead>
      {[scores, differences(...runs)].map((rows, group) => (
        <tbody key={group}>
          {rows.map(({ name, values }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {values.map((value, column) => (
                <td key={column}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function PinHead({ pin, index }: { pin: Pin; index: number }) {
  const name = pinName(index);
  return (
    <th scope="col">
      <span class={css.pin}>
        <PinSwatch index={index} />
        {name}
        {shows("pin") && (
          <button
            type="button"
            title={t("history.unpin", { name })}
            aria-label={t("history.unpin", { name })}
            onClick={(event) => {
              // The button goes with its column.
              event.currentTarget.closest("section")?.focus();
              unpin(pin);
            }}
          >
            <Icon name="close" />
          </button>
        )}
      </span>
    </th>
  );
}
