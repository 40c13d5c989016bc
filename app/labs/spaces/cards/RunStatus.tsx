import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { isLearned } from "../model/document/settings";
import { lacksClasses, playing, printedFrame, settings } from "../model/state";
import { trainingSentence } from "../stage/net/training-sentence";
import { type View, view } from "../stage/open-view";
import { capacityTally } from "../stage/sweeps/capacity-report";
import { seedsTally } from "../stage/sweeps/seeds-report";

/** A sweep's nets are the ones in sight, while the main net rests. */
const TALLIES: Partial<Record<View, () => string>> = { seeds: seedsTally, capacity: capacityTally };

/** The training card's sentence, for the bar that Train is in. */
export function RunStatus() {
  const [step, tally] = [printedFrame.value?.step, TALLIES[view.value]];
  const isAside = !isLearned(settings.value) && !playing.value && !lacksClasses.value;
  if (!tally && isAside && shows("map")) return <>{t("spaces.state.fixed_map")}</>;
  return (
    <>
      {!tally && !!step && <b>{t("common.at_step", { step })} · </b>}
      {(tally ?? trainingSentence)()}
    </>
  );
}
