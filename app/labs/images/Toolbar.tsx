import { IMAGES } from "../../generated/settings";
import { unlessCovered } from "../../lessons/hidden-scores";
import { endOf, NAMES, OBJECTIVES, type ObjectiveName } from "../../runs/config";
import { setIdOf } from "../../runs/image-sets";
import { setChoices } from "../../runs/names";
import { scoresOn } from "../../runs/rows";
import { mayRun } from "../../shell/code/running";
import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { MoreMenu } from "../../views/MoreMenu";
import { percent } from "../../views/numbers";
import { stacked } from "../../views/screen";
import { Control } from "../../views/settings/Control";
import { Field } from "../../views/settings/Field";
import { MenuChoice } from "../../views/settings/MenuChoice";
import { Transport } from "../../views/Transport";
import { latest, scoresSoFar } from "./model/scoring";
import {
  change,
  config,
  controls,
  imageSet,
  newWeights,
  reached,
  running,
  settings,
  stepOnce,
  toggleTraining,
} from "./model/state";
import { offerPictures } from "./pictures/draft";
import { SettingsForm } from "./SettingsForm";
import * as css from "./Toolbar.module.css";

/** One of each family. */
const UP_FRONT = ["pixels", "autoencoder", "infonce", "byol", "supervised"] as const;
const FAMILIES = [...new Set(NAMES.map((name) => OBJECTIVES[name].family))];

export function Toolbar() {
  const trains = endOf(config.value) > 0;
  return (
    <div class={`toolbar ${css.toolbar}`}>
      {shows("objective") && stacked.value && <ObjectiveChoice />}
      {shows("data") && <SetChoice />}
      {shows("objective") && !stacked.value && <ObjectiveChoice />}
      {shows("dim") && <Size />}
      <Transport
        class={css.transport}
        busy={running.value}
        status={<Progress />}
        onTrain={trains ? toggleTraining : undefined}
        onStep={trains ? stepOnce : undefined}
        onNewWeights={"seed" in config.value ? newWeights : undefined}
      >
        <SettingsForm />
      </Transport>
    </div>
  );
}

function SetChoice() {
  const own = { value: "own", label: t("images.own.open"), keys: null };
  return (
    <MenuChoice
      class={css.set}
      label={t("images.setting.images")}
      options={[...setChoices(), own]}
      value={setIdOf(settings.value)}
      onChoose={({ keys }) => (keys ? change(keys) : offerPictures([]))}
    />
  );
}

/** With the run's scores, since the scoreboard is far below wherever this shows. */
function Progress() {
  const [step, steps] = [reached.value, endOf(config.value)];
  const { task, objective } = settings.value;
  const scores = shows("scoreboard") ? scoresOn(task, scoresSoFar.value) : undefined;
  const told = (["probe", "few_shot"] as const).map(
    (name) =>
      `${t(`images.score.name.${name}`)} ${unlessCovered(percent(scores?.[name]), objective)}`,
  );
  // Until the last step has been scored, the scores are an earlier one's.
  const isFinished = steps > 0 && step === steps && latest.value?.step === steps;
  const progress = isFinished ? t("images.finished") : t("images.progress", { step, steps });
  return <>{[progress, ...(scores && steps ? told : [])].join(" · ")}</>;
}

function ObjectiveChoice() {
  const { objective } = settings.value;
  const isMore = !UP_FRONT.some((name) => name === objective);
  const more = (
    <MoreMenu
      class={css.more}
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
      {settings.value.loss && mayRun(settings.value.loss) && (
        <option value="code">{t("images.name.code")}</option>
      )}
    </MoreMenu>
  );
  return (
    <Field
      of={controls}
      name="objective"
      override={{ choices: UP_FRONT }}
      stacked
      class={css.objective}
      more={more}
    />
  );
}

/** The pixels have a size too, though it cannot be set. */
function Size() {
  return (
    <Control
      stacked
      keepsLabel
      class={css.dim}
      declaration={{ ...IMAGES.settings.dim, control: "slider" }}
      label={t("images.setting.dim")}
      value={config.value.dim ?? imageSet.value.size}
      disabled={!config.value.dim}
      onChange={(dim) => change({ dim: Number(dim) })}
    />
  );
}
