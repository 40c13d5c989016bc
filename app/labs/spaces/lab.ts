/** The lab as the shell and `window.unfold` see it. */

import { spaces as jobs } from "../../generated/py/labs/spaces/jobs";
import type { Lab } from "../../shell/lab";
import { ChallengeSection } from "./challenge/ChallengeSection";
import { OwnDataNote, outgrowsLink } from "./export/OwnDataNote";
import { References } from "./export/References";
import { newWeights, stepOnce } from "./model/actions";
import { prepare, runSteps } from "./model/commands";
import { requestAt, restarted } from "./model/document/document";
import { isLearned } from "./model/document/settings";
import { layerQuery } from "./model/layers";
import { inFull, saveChanges } from "./model/link/data-keys";
import { DECLARATIONS, keysOf } from "./model/link/keys";
import { pause, settled } from "./model/player";
import { slots } from "./model/slots";
import { checkpoint, playing, settings } from "./model/state";
import { transform } from "./model/transform";
import { discardDrafts } from "./panels/formula/drafts";
import { chosen } from "./plots/selection";
import { Spaces } from "./Spaces";
import { config, seedsFound } from "./stage/sweeps/seeds-report";
import { trainOrPause } from "./stage/sweeps/sweep";
import { openFiles } from "./table/open-table";
import { menuValue } from "./toolbar/data-menu";
import { remarkOn } from "./tour/remarks";

export const spaces: Lab = {
  View: Spaces,
  remark: remarkOn,
  References,
  LinkNote: OwnDataNote,
  outgrowsLink,
  ShareSection: ChallengeSection,
  shortcuts: [
    { codes: ["Space", "KeyT"], label: "present.key.train", act: trainOrPause },
    { codes: ["KeyS"], label: "present.key.step", act: stepOnce, repeats: true },
    { codes: ["KeyN"], label: "common.new_weights", act: newWeights },
  ],
  measures: {
    seeds: async () => seedsFound(),
    narrowest: (options) => jobs.narrowest({ config: config.value }, options),
  },
  declarations: DECLARATIONS,
  activity: () => (playing.value ? "running" : "resting"),
  async settled() {
    await settled();
    if (!playing.value) await layerQuery.settled();
  },
  pause,
  open: openFiles,
  data: menuValue,
  inFull,
  prepare(keys, over, refuse) {
    const { check, apply } = prepare(keys, over, refuse);
    const setsFormula = over === "defaults" || "z1" in keys || "z2" in keys;
    return {
      check,
      apply() {
        apply();
        if (setsFormula) discardDrafts();
        if (over === "defaults") chosen.value = null;
      },
    };
  },
  run: runSteps,
  transform,
  slots,

  read: async () => ({
    settings: { ...settings.value, step: checkpoint.value.step },
    ...(await jobs.read(requestAt(checkpoint.value))),
  }),

  link(at) {
    if (at !== "start") return keysOf(checkpoint.value);
    const keys = keysOf(restarted(checkpoint.value));
    saveChanges(keys.changes);
    // A line across the trained net's z means nothing in the untrained one's.
    return isLearned(settings.value) ? { ...keys, line: "" } : keys;
  },
};
