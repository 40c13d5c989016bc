import { EVALUATE } from "../../../generated/settings";
import { t } from "../../../shell/i18n";
import { Segments } from "../../../views/Segments";
import { onPhone, stacked } from "../../../views/screen";
import { Field } from "../../../views/settings/Field";
import { sourceName } from "../model/names";
import { change, controls, settings, source } from "../model/state";
import { Failure } from "../report/Failure";
import { failure as reportFailure, rival } from "../report/state";
import { LETTERS } from "../report/Tag";
import { Classes, Picked } from "./Picked";
import { PicturePanel } from "./PicturePanel";
import * as css from "./Pictures.module.css";
import { RowList } from "./RowList";
import { failure, METHODS, pictures, resume, SETTING_OF, sample } from "./state";

export function Pictures() {
  const now = sample.value;
  const panels = METHODS.map((method) => <PicturePanel key={method} method={method} />);
  // On a phone, the list of rows follows the first picture.
  panels.splice(onPhone.value ? 1 : panels.length, 0, <RowList key="rows" />);
  return (
    <div class={css.pictures}>
      {stacked.value && <Sampling />}
      <div class={css.picking}>
        {now && <Classes classes={now.classes} />}
        {now && <Picked now={now} />}
      </div>
      {panels}
      {!stacked.value && <Sampling />}
    </div>
  );
}

function Sampling() {
  const { pictured } = settings.value;
  return (
    <div class={css.sampling}>
      {rival.value && (
        <Segments
          label={t("evaluate.pictures.setting.pictured")}
          options={[source.value, rival.value].map((one, side) => ({
            value: EVALUATE.settings.pictured.choices[side],
            label: `${LETTERS[side]} · ${sourceName(one)}`,
          }))}
          value={pictured}
          onChange={(pictured) => change({ pictured })}
        />
      )}
      <Statement />
      <Field of={controls} name="picture_seed" />
    </div>
  );
}

function Statement() {
  if (failure.value && !reportFailure.value) {
    return <Failure error={failure.value} onRetry={resume} role="alert" />;
  }
  const now = sample.value;
  if (!now) return <p />;
  const [count, total] = [now.rows.length, now.total];
  const lowered = (["tsne", "umap"] as const).map((method) => {
    const [key, used] = [SETTING_OF[method], pictures[method].answer.value?.used];
    const isLowered = used && used < settings.value[key];
    return isLowered ? `${t(`evaluate.pictures.lowered.${key}`, { used })} ` : "";
  });
  return (
    <p class="subtitle">
      {count < total && `${t("evaluate.pictures.sample", { count, total })} `}
      {t(`evaluate.pictures.metric.${settings.value.metric}`)} {lowered.join("")}
      {pictures.pca.answer.value?.explained === null && (
        <strong>{t("evaluate.pictures.constant")}</strong>
      )}
    </p>
  );
}

export function Caption() {
  const k = pictures.pca.answer.value?.k || "k";
  return (
    <p>
      <strong>{t("evaluate.pictures.idea")}</strong> {t("evaluate.pictures.about", { k })}
    </p>
  );
}
