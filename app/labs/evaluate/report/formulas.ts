/** The report's entries in Formulas. */
import { EVALUATE } from "../../../generated/settings";
import { t } from "../../../shell/i18n";
import type { Entry } from "../../../views/Formulas";
import { settings } from "../model/state";
import { BOARD, isReported, scoreName } from "./scores";

type Explained = (typeof BOARD)[keyof typeof BOARD][number] | "temperature";

export function scoreFormula(name: Explained): Entry {
  const about = t(`evaluate.score.about.${name}`, { k: settings.value.k });
  return {
    title: scoreName(name),
    formulas: [`evaluate.${name === "probe_unscaled" ? "probe" : name}`],
    note: `${about} ${t("evaluate.cannot_tell")} ${t(`evaluate.score.blind.${name}`)}`,
  };
}

/** Those of the tab on show come first. */
export function reportFormulas(): Entry[] {
  const shown = EVALUATE.GROUPS.filter((group) => group === settings.value.view);
  const names = [...new Set([...shown, ...EVALUATE.GROUPS])].flatMap((group): Explained[] => [
    ...BOARD[group],
    ...(group === "calibration" ? (["temperature"] as const) : []),
  ]);
  return [
    ...names.filter(isReported).map(scoreFormula),
    { title: "A − B", formulas: ["evaluate.difference"], note: t("evaluate.difference.note") },
  ];
}
