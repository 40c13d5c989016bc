import { covered } from "../../../../lessons/hidden-scores";
import { t } from "../../../../shell/i18n";
import { percent } from "../../../../views/numbers";
import { settingsAt } from "../../model/document/document";
import { isRegularised } from "../../model/document/settings";
import { checkpoint, lacksClasses, playing, printedFrame, replaying } from "../../model/state";
import { troubleOf } from "./trouble";

/** How the run on show stands. It says "Learning…" only while nothing is known to stop that. */
export function trainingSentence(): string {
  const shown = printedFrame.value;
  if (replaying.value !== null) return t("common.state.replaying", { step: checkpoint.value.step });
  if (lacksClasses.value) return t("spaces.state.one_class");
  if (covered.value) return t("lesson.covered");
  if (!shown) return t("common.state.untrained");
  const { state, step, net } = shown;
  if (state === "diverged") return t("spaces.verdict.diverged");
  if (state === "solved") {
    return t("spaces.verdict.solved", { accuracy: percent(net.train_accuracy) });
  }
  const trouble = troubleOf(shown);
  if (state === "stalled") {
    if (trouble) return t("net.stalled", { trouble });
    return t(isRegularised(settingsAt(shown)) ? "net.regularised" : "spaces.verdict.stalled");
  }
  if (trouble) return trouble;
  if (playing.value) return t("common.state.training");
  if (state === "limit") return t("spaces.verdict.limit");
  return t(step ? "common.state.paused" : "common.state.untrained");
}
