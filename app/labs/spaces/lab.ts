/** The lab as the shell and `window.unfold` see it. */

import { ask } from "../../engine/client";
import { Problem } from "../../engine/problem";
import { SPACES } from "../../generated/settings";
import type { Lab } from "../../shell/lab";
import { readValue, refusal, throwIt } from "../../shell/settings";
import { newWeights, seek, stepOnce, toggleTraining } from "./actions";
import { computeAlike, requestFor, restarted } from "./document";
import { OwnDataNote } from "./export/OwnDataNote";
import { acceptTyping } from "./formula/FormulaField";
import { keepChanges } from "./kept/keeping";
import { afresh, KEYS, keysOf, RUN_KEYS, UNSPOKEN, withKeys } from "./keys";
import { MEASURES } from "./measures";
import { finish, goTo, pause, settled } from "./player";
import { References } from "./References";
import { Spaces } from "./Spaces";
import { settingName } from "./setting-names";
import { liveFrame, moment, playing, settings } from "./state";
import { menuValue } from "./table/menu";
import { openFiles } from "./table/opening";

const lasting = () => ({ pin: settings.value.pin });

export const spaces: Lab = {
  View: Spaces,
  References,
  LinkNote: OwnDataNote,
  shortcuts: [
    { codes: ["Space", "KeyT"], label: "present.key.train", act: toggleTraining },
    { codes: ["KeyS"], label: "present.key.step", act: stepOnce, repeats: true },
    { codes: ["KeyN"], label: "common.new_weights", act: newWeights },
  ],
  measures: MEASURES,
  keys: KEYS,
  nameOf: settingName,
  acceptTyping,
  unspoken: UNSPOKEN,
  running: playing,
  settled,
  pause,
  open: openFiles,
  settings: () => ({ ...settings.value, step: moment.value.step }),
  link: () => keysOf(moment.value),
  lasting,
  data: menuValue,

  linkToStart() {
    const keys = keysOf(restarted(moment.value));
    keepChanges(keys.changes);
    // A line across the trained net's z means nothing in the untrained one's.
    return keys.map === "net" ? { ...keys, line: "" } : keys;
  },

  restore(keys, refuse) {
    playing.value = false;
    goTo(withKeys(afresh(moment.value), keys, refuse));
  },

  async prepare(keys, options) {
    const outcome = () =>
      options.afresh
        ? withKeys(afresh(moment.value), { ...lasting(), ...keys }, throwIt)
        : withKeys(moment.value, keys, throwIt);
    const { document } = outcome();
    if (!computeAlike(document, moment.value.document)) {
      await ask("spaces", "check", requestFor(document));
    }
    return () => {
      // Training may have moved on during the check.
      const next = outcome();
      if (options.afresh || "step" in keys || next.step !== moment.value.step)
        playing.value = false;
      goTo(next);
    };
  },

  async run(steps) {
    const room = { ...RUN_KEYS.step, high: SPACES.MAX_STEP - moment.value.step };
    const count = steps == null ? null : readValue(room, steps);
    if (count === undefined) throw refusal("n", room);
    playing.value = false;
    await settled();
    if (count === null) {
      if (!liveFrame.value?.verdicts.length) finish();
      return settled();
    }
    const target = moment.value.step + Number(count);
    seek(target);
    await settled();
    if (moment.value.step !== target) throw new Problem("common.interrupted", {});
  },

  read() {
    const { document, step } = moment.value;
    return ask("spaces", "read", { ...requestFor(document), step });
  },
};
