import { type BuiltIn, NAMES } from "../../runs/config";
import { creditOf, runOnImages } from "../../runs/names";
import { ACCURACIES } from "../../runs/rows";
import { t } from "../../shell/i18n";
import { Code, Listing } from "../../views/Code";
import { ExportButton } from "../../views/export/ExportButton";
import type { Entry } from "../../views/Formulas";
import { ReferenceButtons } from "../../views/ReferenceButtons";
import { exportKinds, fileStem } from "./exports";
import { frame, settings } from "./model/state";
import { scoreNote } from "./ScoreNotes";

export function Caption() {
  const { objective, without } = settings.value;
  if (without !== "none") return <p>{t(`images.removed.${without}`)}</p>;
  return (
    <p>
      <strong>{t(`images.idea.${objective}`)}</strong> {t(`images.about.${objective}`)}
    </p>
  );
}

export function LinkNote() {
  return settings.value.images === "own" ? <p class="note">{t("images.own.not_in_link")}</p> : null;
}

/** Exactly what is computed, and where that departs from its source. */
function formOf(name: BuiltIn): string {
  return name === "pixels" || name === "random" || name === "pca" ? "" : t(`images.form.${name}`);
}

const pictureCaption = () => (frame.value ? [runOnImages(frame.value)] : []);

export function References() {
  const { objective } = settings.value;
  const losses = [...NAMES]
    .sort((a, b) => Number(b === objective) - Number(a === objective))
    .map(
      (name): Entry => ({
        title: t(`images.name.${name}`),
        formulas: [`images.${name}`],
        note: `${t(`images.idea.${name}`)} ${t(`images.about.${name}`)} ${formOf(name)}`,
      }),
    );
  const scores = ACCURACIES.map((name) => ({
    title: t(`images.score.name.${name}`),
    formulas: [],
    note: scoreNote(name),
  }));
  const data = creditOf(settings.value);
  return (
    <>
      <ReferenceButtons
        formulas={[...losses, ...scores, data]}
        subject={t(`images.name.${objective}`)}
      >
        {objective === "code" ? (
          <Listing source={settings.value.loss} />
        ) : (
          <Code name={`images.${objective}`} />
        )}
        <Code name="images" />
      </ReferenceButtons>
      <ExportButton stem={fileStem} kinds={exportKinds()} caption={pictureCaption} />
    </>
  );
}
