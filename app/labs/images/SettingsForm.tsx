import { Fragment } from "preact";
import { IMAGES } from "../../generated/settings";
import { settingName } from "../../runs/names";
import { DEFAULTS, type SettingKey, VIEW_KEYS } from "../../runs/recipe";
import { t } from "../../shell/i18n";
import { pick } from "../../shell/settings";
import { DataButton } from "../../views/data/DataButton";
import { TileRow } from "../../views/tiles/Tiles";
import { pixelTables } from "../../views/tiles/tables";
import { useAnswer } from "./answers";
import { Field } from "./Field";
import { change, recipe, settings } from "./state";

const NETWORK = [
  "encoder",
  "unit",
  "head",
  "seed",
  "steps",
  "rate",
  "reconstruction_rate",
] as const;
const ELSEWHERE: SettingKey[] = ["digits", "objective", "dim", ...VIEW_KEYS];

export function SettingsForm() {
  const reset = () => change({ ...DEFAULTS, ...pick(settings.value, ELSEWHERE) });
  if (!("seed" in recipe.value)) return <p class="note">{t("images.no_settings")}</p>;
  return (
    <>
      {NETWORK.map((name) => (
        <Field key={name} name={name} />
      ))}
      {"shift" in recipe.value && <Augmentations />}
      <button type="button" class="button small" onClick={reset}>
        {t("common.defaults")}
      </button>
    </>
  );
}

function Augmentations() {
  const args = pick(settings.value, ["digits", ...IMAGES.AUGMENTATIONS]);
  const previews = useAnswer<Record<string, Float32Array>, object>("previews", args)?.value;
  const table = () =>
    IMAGES.AUGMENTATIONS.flatMap((name) => pixelTables(settingName(name), previews?.[name]));
  return (
    <>
      <div class="card-head">
        <h3>{t("images.augmentation")}</h3>
        <DataButton table={table} />
      </div>
      {IMAGES.AUGMENTATIONS.map((name) => (
        <Fragment key={name}>
          <Field name={name} />
          <TileRow name={t("images.preview")} count={6} ink={previews?.[name]} />
        </Fragment>
      ))}
    </>
  );
}
