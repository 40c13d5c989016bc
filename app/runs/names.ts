/** What the reader knows the settings of a run and their choices as. */
import { type Key, t } from "../shell/i18n";
import { DEFAULTS, endOf, type Moment, type SettingKey } from "./recipe";

/** Those that have no field of their own. */
const ELSEWHERE: Record<string, Key> = {
  objective: "images.objective",
  step: "rewind.score.step",
  view: "common.name.view",
  digit: "common.name.view",
  other_digit: "common.name.view",
  latent_x: "images.latent",
  latent_y: "images.latent",
  drawing: "images.view.name.draw",
};

export function settingName(key: string): string {
  return t(ELSEWHERE[key] ?? (`images.setting.${key}` as Key));
}

export function choiceName(choice: string): string {
  return t(`images.choice.${choice}` as Key);
}

/** What sets this run apart from a finished one with the defaults. */
export function runDetails({ recipe, step }: Moment): string[] {
  const changed = (Object.keys(recipe) as SettingKey[]).filter(
    (key) => !["objective", "digits", "steps"].includes(key) && recipe[key] !== DEFAULTS[key],
  );
  const words = changed.map((key) => {
    const value = recipe[key];
    if (key === "without") return t(`images.row.without.${value}` as Key);
    if (key === "unit" || key === "head") return settingName(key);
    return `${settingName(key)}: ${typeof value === "string" ? choiceName(value) : value}`;
  });
  const steps = endOf(recipe);
  if (step !== steps) return [t("common.at_step", { step }), ...words];
  return steps && steps !== DEFAULTS.steps ? [t("images.row.steps", { steps }), ...words] : words;
}
