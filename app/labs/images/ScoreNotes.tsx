import { ACCURACIES, type Accuracy } from "../../runs/rows";
import { t } from "../../shell/i18n";
import { DescriptionList } from "../../views/DescriptionList";
import { DialogButton } from "../../views/Dialog";
import { imageSet } from "./model/state";
import * as css from "./Scoreboard.module.css";

export function scoreNote(name: Accuracy): string {
  const { training_rows, test_rows } = imageSet.value;
  return t(`images.score.note.${name}`, { training_rows, test_rows });
}

/** All that the tooltips say, for a finger or the keyboard. */
export function ScoreNotes() {
  const notes = [
    ...ACCURACIES.map((name) => [t(`images.score.name.${name}`), scoreNote(name)]),
    [`${t("images.name.pixels")}, ${t("images.standardised")}`, t("images.row.pixels")],
    [`${t("images.name.pixels")}, ${t("images.unscaled")}`, t("images.row.unscaled")],
    [`${t("images.setting.labels")}: ${t("images.choice.few")}*`, t("images.row.few_labels")],
  ];
  const title = t("images.scoreboard.about");
  return (
    <DialogButton class={`button small ${css.about}`} label="?" name={title} title={title}>
      <DescriptionList class={css.notes} entries={notes} />
    </DialogButton>
  );
}
