import "./pictures.css";
import { EVALUATE } from "../../../generated/settings";
import { explain, t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { NumberField } from "../../../views/fields";
import { Segments } from "../../../views/Segments";
import { change, settings, versus } from "../state";
import { Classes, Picked } from "./Picked";
import { PicturePanel } from "./PicturePanel";
import {
  cancelled,
  failure,
  isComplete,
  isDrawing,
  METHODS,
  pictures,
  resume,
  sample,
} from "./state";

export function Pictures() {
  const now = sample.value.done;
  const { pictured, picture_seed } = settings.value;
  return (
    <div class="pictures">
      <div class="picking">
        {now && <Classes classes={now.classes} />}
        {now && <Picked now={now} />}
      </div>
      {METHODS.map((method) => (
        <PicturePanel key={method} method={method} />
      ))}
      <div class="sampling">
        {versus.value && (
          <Segments
            label={t("evaluate.pictures.setting.pictured")}
            options={EVALUATE.settings.pictured.choices.map((value) => ({
              value,
              label: t(`share.part.${value}`),
            }))}
            value={pictured}
            onChange={(pictured) => change({ pictured })}
          />
        )}
        <Statement />
        {shows("settings") && (
          <NumberField
            label={t("evaluate.pictures.setting.picture_seed")}
            declaration={EVALUATE.settings.picture_seed}
            value={picture_seed}
            onChange={(picture_seed) => change({ picture_seed })}
          />
        )}
        <Stopper />
      </div>
    </div>
  );
}

function Statement() {
  if (failure.value) {
    return (
      <p class="error" role="alert">
        {explain(failure.value)}
      </p>
    );
  }
  const now = sample.value.done;
  if (!now) return <p />;
  const [count, total] = [now.rows.length, now.total];
  return (
    <p class="subtitle">
      {count < total
        ? t("evaluate.pictures.sample", { count, total })
        : t("evaluate.pictures.whole", { total })}{" "}
      {t(`evaluate.pictures.metric.${settings.value.metric}`)}{" "}
      {pictures.pca.value.done?.explained === null && (
        <strong>{t("evaluate.pictures.constant")}</strong>
      )}
    </p>
  );
}

function Stopper() {
  const cancel = () => {
    cancelled.value = true;
  };
  const isIdle = !isDrawing.value && !isComplete.value;
  return (
    <button
      type="button"
      class="button small"
      disabled={isComplete.value}
      onClick={isIdle ? resume : cancel}
    >
      {t(isIdle ? "evaluate.pictures.draw" : "evaluate.pictures.cancel")}
    </button>
  );
}

export function Caption() {
  const k = pictures.pca.value.done?.k || "k";
  return (
    <p>
      <strong>{t("evaluate.pictures.idea")}</strong> {t("evaluate.pictures.about", { k })}
    </p>
  );
}
