/** The formulas of the net that was built, and of how it is trained. */
import { SPACES } from "../../../generated/settings";
import { t } from "../../../shell/i18n";
import { helpFor } from "../../../shell/setting-words";
import type { Entry, Formula } from "../../../views/Formulas";
import { DEFAULTS, type Settings } from "../model/document/settings";
import { inputsOf, widthsOf } from "../model/document/shape";

const STEPS = {
  sgd: ["sgd"],
  momentum: ["velocity", "momentum"],
  adam: ["mean", "square", "unbiased", "adam"],
} as const;

export function learnedEntry(net: Settings): Entry {
  const title = t("spaces.formula.title.learned");
  const fitsOneLine = (["deeper", "activation", "inputs", "init"] as const).every(
    (key) => net[key] === DEFAULTS[key],
  );
  if (fitsOneLine)
    return { title, formulas: ["spaces.learned"], note: t("spaces.formula.note.learned") };
  const widths = widthsOf(net);
  const inputs = inputsOf(net).map((input) => t(`spaces.inputs.${input}`));
  const formulas: Formula[] = [
    ["spaces.inputs", { inputs: inputs.join(", ") }],
    ...widths.map((n, k): Formula => [`spaces.layer.${net.activation}`, { l: k + 1, k, n }]),
    [
      `spaces.z.${net.activation === "tanh" ? "tanh" : "linear"}`,
      { l: widths.length + 1, k: widths.length },
    ],
  ];
  const start = helpFor(SPACES.settings.init, net.init) ?? "";
  return { title, formulas, stacked: true, note: t("net.formula.learned", { start }) };
}

export function trainingEntries(net: Settings): Entry[] {
  const { l1, l2, rate, optimizer } = net;
  const { dropout, batch } = net.architecture === "dense" ? net : DEFAULTS;
  const entries: Entry[] = [];
  if (l1 || l2) {
    entries.push({
      title: t("net.formula.title.penalty"),
      formulas: [[`spaces.penalty.${l1 && l2 ? "both" : l1 ? "l1" : "l2"}`, { l1, l2 }]],
      note: t("net.formula.penalty"),
    });
  }
  if (dropout) {
    entries.push({
      title: t("spaces.setting.dropout"),
      formulas: [["spaces.dropout", { p: dropout }]],
      note: t("net.formula.dropout"),
    });
  }
  entries.push({
    title: t(`spaces.optimizer.${optimizer}`),
    formulas: STEPS[optimizer].map((name): Formula => [`spaces.step.${name}`, { rate }]),
    note: t("net.formula.step", { batch, optimizer }),
  });
  return entries;
}
