/** What the reader knows a run as. */
import { IMAGES } from "../generated/settings";
import { tagOf } from "../shell/code/editing";
import { type Key, t } from "../shell/i18n";
import { labelOf, valueLabel } from "../shell/setting-words";
import type { Declaration } from "../shell/settings";
import { type Checkpoint, defaultsFor, endOf, type SettingKey } from "./config";
import { type SetKeys, setIdOf } from "./image-sets";
import { type OwnSet, ownSets } from "./own-pictures";

const isStrength = (key: string) =>
  (IMAGES.settings[key as SettingKey] as Declaration).section === "augmentation";

/** What sets this run apart from a finished one with the defaults. */
export function runDetails({ config, step }: Checkpoint): string[] {
  const usual = defaultsFor(config);
  const changed = (Object.entries(config) as [SettingKey, string | number][]).filter(
    ([key, value]) =>
      ![...IMAGES.SET_KEYS, "objective", "steps"].includes(key) &&
      (value !== usual[key] || key === "task"),
  );
  const isAugmented = Object.entries(config).some(
    ([key, value]) => value && (isStrength(key) || key === "augment"),
  );
  const phrases = changed.map(([key, value]) => {
    const setting: Declaration = IMAGES.settings[key];
    if (isStrength(key) && !isAugmented) return t("images.row.no_augmentation");
    if (key === "loss") return t("code.version", { tag: tagOf(`${value}`) });
    if (key === "augment") return t("images.row.augment", { tag: tagOf(`${value}`) });
    if (key === "without") return t(`images.row.without.${value}` as Key);
    if (setting.control === "checkbox") return labelOf(setting);
    return `${labelOf(setting)}: ${valueLabel(setting, value)}`;
  });
  const words = [...new Set(phrases)];
  const steps = endOf(config);
  if (step !== steps) return [t("common.at_step", { step }), ...words];
  return steps && steps !== usual.steps ? [t("images.row.steps", { steps }), ...words] : words;
}

export function runName(run: Checkpoint): string {
  const [name, details] = [t(`images.name.${run.config.objective}`), runDetails(run)];
  return details.length ? `${name} (${details.join(", ")})` : name;
}

export function runOnImages(run: Checkpoint): string {
  const set = setChoices().find(({ value }) => value === setIdOf(run.config));
  return `${runName(run)} · ${set?.label ?? t("images.choice.own")}`;
}

export function ownSetName({ classes, training_rows, test_rows }: OwnSet): string {
  const names = classes.slice(0, 3).join(", ") + (classes.length > 3 ? ", …" : "");
  return `${names} (${training_rows + test_rows})`;
}

/** Every set there is, with the keys that choose it. */
export function setChoices(): { value: string; label: string; keys: SetKeys }[] {
  const { digits, images } = IMAGES.settings;
  const others = images.choices.filter((name) => name !== "digits" && name !== "own");
  return [
    ...digits.choices.map((value) => ({
      value,
      label: t(`images.set.${value}`),
      keys: { images: "digits", digits: value } as const,
    })),
    ...others.map((value) => ({
      value,
      label: t(`images.choice.${value}`),
      keys: { images: value },
    })),
    ...ownSets.value.map((own) => ({
      value: own.id,
      label: ownSetName(own),
      keys: { images: "own", pictures: own.id } as const,
    })),
  ];
}

/** Where the images come from, for the list of formulas. */
export function creditOf({ images = "digits" }: SetKeys) {
  const note =
    images === "digits"
      ? t("images.credit")
      : t(`images.credit.${images}`, { side: IMAGES.PICTURE_SIDE });
  return { title: t(`images.choice.${images}`), formulas: [], note };
}
