/** What each experiment trains by and measures, for Formulas. */
import { t } from "../../../shell/i18n";
import type { Entry } from "../../../views/Formulas";
import { settings } from "../model/state";
import { tsneFormula } from "../pictures/formulas";
import { scoreFormula } from "../report/formulas";
import type { Name } from "./words";

const TERMS = {
  supervised: "evaluate.nll",
  infonce: "images.infonce",
  cosine: "evaluate.cosine",
  temperature: "evaluate.temperature",
  ece: "evaluate.ece",
  matching: "evaluate.matching",
  nearest_word: "evaluate.nearest_word",
  clearly: "evaluate.difference",
} as const;

function term(name: keyof typeof TERMS): Entry {
  return {
    title: t(`evaluate.experiments.term.${name}`),
    formulas: [TERMS[name]],
    note: t(`evaluate.experiments.note.${name}`),
  };
}

const USED: Record<Name, () => Entry[]> = {
  shortcut: () => [term("supervised"), term("clearly")],
  rotation: () => [term("infonce"), term("cosine"), scoreFormula("knn"), term("clearly")],
  transfer: () => [term("infonce"), term("supervised"), scoreFormula("probe"), term("clearly")],
  shift: () => [term("supervised"), term("clearly")],
  calibration: () => [term("supervised"), term("temperature"), term("ece")],
  noise: () => [tsneFormula(), scoreFormula("probe"), scoreFormula("knn"), term("clearly")],
  captions: () => [term("matching"), term("nearest_word")],
};

export function experimentFormulas(): Entry[] {
  return USED[settings.value.experiment]();
}
