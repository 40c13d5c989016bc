import { IMAGES } from "../../generated/settings";
import { DIMS, endOf, NAMES, OBJECTIVES, type ObjectiveName } from "../../runs/recipe";
import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { StopSlider } from "../../views/fields";
import { MoreMenu } from "../../views/MoreMenu";
import { Segments } from "../../views/Segments";
import { stacked } from "../../views/screen";
import { Transport } from "../../views/Transport";
import { SettingsForm } from "./SettingsForm";
import { change, goTo, recipe, running, settings, step, toggleTraining } from "./state";

/** One of each family. */
const UP_FRONT = ["pixels", "autoencoder", "infonce", "byol", "supervised"] as const;
const FAMILIES = [...new Set(NAMES.map((name) => OBJECTIVES[name].family))];

export function stepOnce(): void {
  if (running.value) toggleTraining();
  else goTo(settings.value, Math.min(IMAGES.MAX_STEP, step.value + 1));
}

export function newWeights(): void {
  change({ seed: (settings.value.seed + 1) % (IMAGES.settings.seed.high + 1) });
}

export function Toolbar() {
  const { digits } = settings.value;
  const trains = endOf(recipe.value) > 0;
  return (
    <div class="toolbar">
      {shows("objective") && stacked.value && <ObjectiveChoice />}
      {shows("data") && (
        <div class="choice digits">
          <span aria-hidden="true">{t("images.setting.digits")}</span>
          <Segments
            label={t("images.setting.digits")}
            options={IMAGES.settings.digits.choices.map((value) => ({
              value,
              label: t(`images.choice.${value}`),
            }))}
            value={digits}
            onChange={(digits) => change({ digits })}
          />
        </div>
      )}
      {shows("objective") && !stacked.value && <ObjectiveChoice />}
      {shows("dim") && <Size />}
      <Transport
        busy={running.value}
        onTrain={trains ? toggleTraining : undefined}
        onStep={trains ? stepOnce : undefined}
        onNewWeights={"seed" in recipe.value ? newWeights : undefined}
      >
        <SettingsForm />
      </Transport>
    </div>
  );
}

function ObjectiveChoice() {
  const { objective } = settings.value;
  const isMore = !UP_FRONT.some((name) => name === objective);
  return (
    <div class="choice objective">
      <span aria-hidden="true">{t("images.objective")}</span>
      <Segments
        label={t("images.objective")}
        options={UP_FRONT.map((value) => ({ value, label: t(`images.name.${value}`) }))}
        value={objective}
        onChange={(objective) => change({ objective })}
      >
        <MoreMenu
          label={t("images.all_objectives")}
          chosen={isMore ? objective : ""}
          onChoose={(entry) => change({ objective: entry as ObjectiveName })}
        >
          {FAMILIES.map((family) => (
            <optgroup key={family} label={t(`images.family.${family}`)}>
              {NAMES.filter((name) => OBJECTIVES[name].family === family).map((name) => (
                <option key={name} value={name}>
                  {t(`images.name.${name}`)}
                </option>
              ))}
            </optgroup>
          ))}
        </MoreMenu>
      </Segments>
    </div>
  );
}

function Size() {
  const dim = recipe.value.dim ?? IMAGES.SIDE ** 2;
  return (
    <fieldset class="choice dim" disabled={!recipe.value.dim}>
      <span>
        {t("images.setting.dim")} = {dim}
      </span>
      <StopSlider
        label={t("images.setting.dim")}
        stops={DIMS}
        value={dim}
        onChange={(dim) => change({ dim })}
      />
    </fieldset>
  );
}
