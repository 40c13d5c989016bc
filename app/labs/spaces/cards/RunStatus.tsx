import { t } from "../../../shell/i18n";
import { printedFrame } from "../model/state";
import { trainingSentence } from "../stage/net/training-sentence";
import { type View, view } from "../stage/open-view";
import { capacityTally } from "../stage/sweeps/capacity-report";
import { seedsTally } from "../stage/sweeps/seeds-report";
import * as css from "./TrainingCard.module.css";

/** A sweep's nets are the ones in sight, while the main net rests. */
const TALLIES: Partial<Record<View, () => string>> = { seeds: seedsTally, capacity: capacityTally };

/** The training card's sentence, for the bar that Train is in. The card is what is read out. */
export function RunStatus() {
  const [step, tally] = [printedFrame.value?.step, TALLIES[view.value]];
  return (
    <p class={css.status} aria-hidden="true">
      {!tally && !!step && <b>{t("common.at_step", { step })} · </b>}
      {(tally ?? trainingSentence)()}
    </p>
  );
}
