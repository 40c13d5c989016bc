import { t } from "../../../shell/i18n";
import type { Entry } from "../../../views/Formulas";

const FORMULAS = {
  flow: ["flow_layer", "flow_velocity"],
  strain: ["strain", "strain_rate"],
  curriculum: ["curriculum"],
  clipping: ["clipping"],
} as const;

/** The flow, and all that its training does besides lowering the cross-entropy. */
export function flowEntries(): Entry[] {
  return (Object.keys(FORMULAS) as (keyof typeof FORMULAS)[]).map((name) => ({
    title: t(`flow.formula.title.${name}`),
    formulas: FORMULAS[name].map((formula) => `spaces.${formula}` as const),
    note: t(`flow.formula.note.${name}`),
  }));
}
