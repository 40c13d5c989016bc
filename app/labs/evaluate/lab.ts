/** The lab as the shell and `window.unfold` see it. */
import "./evaluate.css";
import { signal } from "@preact/signals";
import { thread } from "../../engine/lifecycle";
import type { Lab } from "../../shell/lab";
import { throwIt } from "../../shell/settings";
import { Caption, Evaluate } from "./Evaluate";
import { link, UNSPOKEN } from "./link";
import { LinkNote } from "./own/Notes";
import { openFiles } from "./own/opening";
import { DECLARATIONS, DEFAULTS, withKeys } from "./settings";
import { askAbout, settings, source } from "./state";
import { VIEWS } from "./views";

export const lab: Lab = {
  open: openFiles,
  LinkNote,
  View: Evaluate,
  Caption,
  References: () => null,
  keys: Object.keys(DECLARATIONS),
  unspoken: UNSPOKEN,
  running: signal(false),
  settled: async () => void (await thread()),
  settings: () => settings.value,
  link,

  restore(keys, refuse) {
    settings.value = withKeys(DEFAULTS, keys, refuse);
  },

  async prepare(keys, { afresh }) {
    const next = withKeys(afresh ? DEFAULTS : settings.value, keys, throwIt);
    return () => {
      settings.value = next;
    };
  },

  async run() {
    await VIEWS[settings.value.view]?.run?.();
  },

  async read() {
    const rows = await askAbout<object>("read", { source: source.value });
    return { ...rows, ...(await VIEWS[settings.value.view]?.read?.()) };
  },
};
