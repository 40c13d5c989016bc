/** The control for any one setting, made from its declaration. */
import { IMAGES } from "../../generated/settings";
import { choiceName, settingName } from "../../runs/names";
import type { SettingKey } from "../../runs/recipe";
import { Checkbox, NumberField } from "../../views/fields";
import { Segments } from "../../views/Segments";
import { change, recipe, settings } from "./state";

const RATES = [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1];
const STOPS: Partial<Record<SettingKey, readonly number[]>> = {
  ...IMAGES.stops,
  steps: [50, 100, 200, 300, 500, 1000, 2000, 5000, 10000],
  rate: RATES,
  reconstruction_rate: RATES,
  shift: [0, 0.5, 1, 1.5, 2, 3, 4],
  turn: [0, 5, 10, 15, 30, 45, 90, 180],
  scale: [0, 0.05, 0.1, 0.2, 0.3, 0.5],
  brightness: [0, 0.1, 0.2, 0.3, 0.5, 0.7, 1],
  noise: [0, 0.05, 0.1, 0.2, 0.3, 0.5],
};

/** Nothing, if the objective does not depend on it. */
export function Field({ name }: { name: SettingKey }) {
  if (!(name in recipe.value)) return null;
  const [declaration, value, label] = [
    IMAGES.settings[name],
    settings.value[name],
    settingName(name),
  ];
  const set = (value: string | number) => change({ [name]: value });
  if (declaration.kind === "choice") {
    const options = declaration.choices.map((value) => ({ value, label: choiceName(value) }));
    return (
      <div class="field">
        <span aria-hidden="true">{label}</span>
        <Segments label={label} options={options} value={value} onChange={set} />
      </div>
    );
  }
  if (declaration.kind === "integer" && declaration.high === 1) {
    return <Checkbox label={label} value={value === 1} onChange={(on) => set(Number(on))} />;
  }
  return (
    <NumberField {...{ label, declaration }} stops={STOPS[name]} value={+value} onChange={set} />
  );
}
