/** A checkpoint as link keys, and back. */
import { Problem } from "../../../../engine/problem";
import { SPACES } from "../../../../generated/settings";
import { t } from "../../../../shell/i18n";
import { notify } from "../../../../shell/notices";
import { NUMERICS, warnOfOtherNumerics } from "../../../../shell/run-keys";
import {
  type Keys,
  type LinkKeys,
  type Refuse,
  readSettings,
  throwIt,
} from "../../../../shell/settings";
import { formatDrawing } from "../document/changes";
import {
  BLANK,
  type Checkpoint,
  restarted,
  startingWith,
  tableInUse,
  withSettings,
} from "../document/document";
import { applying, asksForOwn, STEP } from "../document/settings";
import { fromLinks, lastTable } from "../stored/last-work";
import { parseChallenge } from "./challenge-key";
import { dataKeys, readChangesKey, readTableKey } from "./data-keys";
import { arePins } from "./pin-key";

const REPLAY = { step: STEP, numerics: NUMERICS };

/** These two have readers of their own. */
const CARRIED = {
  kind: "text",
  default: "",
  max_length: Infinity,
  effect: "data",
  implied: true,
} as const;

export const DECLARATIONS = {
  ...SPACES.settings,
  ...REPLAY,
  changes: { ...CARRIED, label: "lesson.changes" },
  table: { ...CARRIED, label: "share.part.table" },
};

export function keysOf({ document, step }: Checkpoint): LinkKeys {
  return {
    ...applying(document.settings),
    ...dataKeys(document),
    step,
    numerics: SPACES.NUMERICS_VERSION,
  };
}

/** Step 0 with the defaults. The user's table stays within reach. */
export function withDefaults({ document }: Checkpoint): Checkpoint {
  return { document: { ...BLANK, table: document.table }, step: 0 };
}

export function withKeys(start: Checkpoint, given: Keys, refuse: Refuse): Checkpoint {
  const [from, keys] = withTable(start, given, refuse);
  const wanted = readSettings(SPACES.settings, keys, refuse);
  const replay = readSettings(REPLAY, keys, refuse);
  if (wanted.pin && !arePins(wanted.pin)) {
    refuse(new Problem("rewind.bad_pin", { setting: "pin" }));
    wanted.pin = "";
  }
  if (wanted.challenge && !parseChallenge(wanted.challenge)) {
    refuse(new Problem("challenge.bad_key", { setting: "challenge" }));
    wanted.challenge = "";
  }
  const { map, phi } = { ...from.document.settings, ...wanted };
  if (map === "code" && !phi) {
    refuse(new Problem("code.none", { setting: "map" }));
    wanted.map = "net";
  }
  let { document, step } = withSettings(from, wanted);
  const changes = "changes" in keys && readChangesKey(keys.changes);
  if (changes instanceof Problem) refuse(changes);
  else if (changes) {
    fromLinks.drawings.add(formatDrawing(changes));
    // Beside a list of changes, every setting is the one that the run starts with.
    document = { ...startingWith(document, wanted), changes };
  }
  warnOfOtherNumerics(replay.numerics, SPACES.NUMERICS_VERSION);
  return { document, step: replay.step ?? step };
}

/** The checkpoint with the table that the keys ask for, and the keys that are left to apply. */
function withTable(from: Checkpoint, keys: Keys, refuse: Refuse): [Checkpoint, Keys] {
  if (!("table" in keys) || keys.table === "") return [withLastTable(from, keys, refuse), keys];
  const table = readTableKey(keys.table);
  if (table instanceof Problem) {
    refuse(table);
    // Some other table must not stand in for this one, nor take the points drawn on it.
    const { data: _data, changes: _changes, line: _line, step: _step, ...others } = keys;
    return [from, others];
  }
  if (typeof keys.table === "string") fromLinks.tables.add(table);
  else fromLinks.tables.delete(table);
  if (tableInUse(from.document) === table) return [from, keys];
  const document = { ...startingWith(restarted(from).document, { line: "" }), changes: [], table };
  return [
    { document, step: 0 },
    { data: "own", ...keys },
  ];
}

/** `data=own` alone means the reader's own latest table. */
function withLastTable(from: Checkpoint, keys: Keys, refuse: Refuse): Checkpoint {
  if (!asksForOwn(keys)) return from;
  const table = from.document.table ?? lastTable.peek() ?? null;
  const isLink = refuse !== throwIt;
  if (table !== null && isLink) notify(() => t("files.own_stands_in"));
  return { ...from, document: { ...from.document, table } };
}
