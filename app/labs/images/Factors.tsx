/** One z, probed for each kind of label. The one that is pressed colours the cloud and is scored. */
import { IMAGES } from "../../generated/settings";
import { isWithheld, unlessCovered } from "../../lessons/hidden-scores";
import { t } from "../../shell/i18n";
import { percent } from "../../views/numbers";
import * as css from "./Factors.module.css";
import { scoresSoFar } from "./model/scoring";
import { change, settings } from "./model/state";

export function Factors() {
  const { images, task, objective } = settings.value;
  if (images !== "shapes") return null;
  const factors = scoresSoFar.value?.factors;
  return (
    <fieldset class={`card ${css.factors}`} aria-label={t("images.factors")}>
      {IMAGES.settings.task.choices.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === task}
          data-factor={name}
          style={{ "--share": isWithheld(objective) ? 0 : (factors?.[name].probe ?? 0) }}
          onClick={() => change({ task: name })}
        >
          <span>{t("images.factor", { factor: t(`images.choice.${name}`) })}</span>
          <b>{unlessCovered(percent(factors?.[name].probe), objective)}</b>
          <small>
            {t("images.factor.chance", { chance: percent(1 / IMAGES.FACTORS[name].length, 0) })}
          </small>
        </button>
      ))}
    </fieldset>
  );
}
