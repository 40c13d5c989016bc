/** The reader's own φ. */

import { until } from "../../../engine/until";
import { spaces } from "../../../generated/py/labs/spaces/jobs";
import { SPACES } from "../../../generated/settings";
import { t } from "../../../shell/i18n";
import { isBorrowed, type Slot, type Starter } from "../../../shell/lab";
import { dismiss, notify } from "../../../shell/notices";
import { page, shows } from "../../../shell/page";
import { change, tryGoTo } from "./actions";
import { requestFor, withSettings } from "./document/document";
import { isOfNet, trainedCode } from "./document/settings";
import { inputsOf, widthsOf } from "./document/shape";
import { beginAction, past } from "./history";
import { checkpoint, playing, settings } from "./state";
import { undo } from "./undo";
import { cameWith } from "./waiting-code";

const FIXED = ["raw", "polar", "product"] as const;
const TRAINED = ["net", "fourier", "rbf", "sine"] as const;
const ACTIVATIONS = {
  tanh: "np.tanh(a)",
  relu: "np.maximum(a, 0)",
  sigmoid: "(1 + np.tanh(a / 2)) / 2",
  linear: "a",
};

function starters(): Starter[] {
  if (!shows("map") || !shows("phi")) return [];
  const { map, z1, z2, activation } = settings.value;
  const inputs = inputsOf(settings.value).map((name) => SPACES.INPUT_SOURCES[name]);
  const values = {
    inputs: inputs.join(", "),
    widths: [inputs.length, ...widthsOf(settings.value)].join(", "),
    activation: ACTIVATIONS[activation],
    z: activation === "tanh" ? "h" : "a",
  };
  const typed = () => spaces.typed_source({ z1, z2 });
  const all: Starter[] = [
    ...FIXED.map((name) => ({ name: `phi.${name}`, label: t(`spaces.map.${name}`) })),
    { name: "phi.formula", label: t("spaces.map.formula"), text: typed },
    ...TRAINED.map((name) => ({ name: `phi.${name}`, label: t(`code.starter.${name}`), values })),
  ];
  return all.sort((a, b) => Number(b.name === `phi.${map}`) - Number(a.name === `phi.${map}`));
}

const using = (phi: string) => withSettings(checkpoint.value, { map: "code", phi, view: "panels" });

/** The notice goes once Undo would undo something else, or act out of sight. */
function tellOfRestart(): void {
  const notice = Object.assign(() => t("code.restarted"), { undo });
  const visits = past.value;
  notify(notice);
  void until(() => past.value !== visits || page.value.lab !== "spaces").then(() =>
    dismiss(notice),
  );
}

const phi: Slot = {
  inForce: () => settings.value.phi,
  isOnShow: () => settings.value.map === "code",
  starters,
  check: (text, options) => spaces.check_code(requestFor(using(text).document), options),
  put(text) {
    playing.value = false;
    beginAction();
    const wasNetTrained = checkpoint.value.step > 0 && !trainedCode(settings.value);
    tryGoTo((now) => cameWith(text, now) ?? using(text));
    if (wasNetTrained && checkpoint.value.step === 0 && !isBorrowed.value) tellOfRestart();
  },
  beforeEdit() {
    if (isOfNet(settings.value)) change({ view: "panels" });
  },
  withdraw(starter) {
    const origin = [...FIXED, "formula" as const].find((name) => starter === `phi.${name}`);
    const { map } = settings.value;
    change({ phi: "", map: map === "code" ? (origin ?? "net") : map });
  },
};

export const slots = { phi };
