/** The classes to pick from, and what is picked. */

import type { Sample } from "../../../generated/py/labs/evaluate/pictures";
import { t } from "../../../shell/i18n";
import { distinctNames } from "../../../views/names";
import { Legend } from "../../../views/plane/Legend";
import { imageAt } from "../../../views/tiles/pixels";
import { Tile } from "../../../views/tiles/Tiles";
import { change, settings } from "../model/state";
import { nameOfRow, RowName } from "../report/RowName";
import { ClassSwatch } from "./ClassSwatch";
import * as css from "./Pictures.module.css";
import { group, NOTHING, pickClass, pickedPoint, shownPoint } from "./selection";
import { around } from "./state";

/** More classes than this go into a menu. */
const MOST_BUTTONS = 12;
const NAMED_CLASSES = 3;

export function Classes({ classes }: { classes: string[] }) {
  const picked = settings.value.picked_class;
  if (classes.length < 2) return null;
  if (classes.length > MOST_BUTTONS) {
    return (
      <select
        class="button small"
        aria-label={t("evaluate.pictures.pick_class")}
        value={picked < classes.length ? picked : -1}
        onChange={(event) => pickClass(Number(event.currentTarget.value))}
      >
        <option value={-1}>{t("evaluate.pictures.all_classes", { count: classes.length })}</option>
        {classes.map((name, label) => (
          <option key={label} value={label}>
            {name}
          </option>
        ))}
      </select>
    );
  }
  return (
    <fieldset class={css.classes} aria-label={t("evaluate.pictures.pick_class")}>
      {distinctNames(classes, 12).map((name, label) => (
        <button
          key={label}
          type="button"
          class="button small"
          title={classes[label]}
          aria-pressed={label === picked}
          onClick={() => pickClass(label === picked ? -1 : label)}
        >
          <ClassSwatch label={label} />
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** The buttons are the legend on the screen. A saved figure has none, and prints this beneath it. */
export function SavedLegend({ classes }: { classes: string[] }) {
  if (classes.length < 2 || classes.length > MOST_BUTTONS) return null;
  return (
    <div hidden>
      <Legend>
        {distinctNames(classes, 12).map((name, label) => (
          <li key={label}>
            <ClassSwatch label={label} />
            {name}
          </li>
        ))}
      </Legend>
    </div>
  );
}

export function Picked({ now }: { now: Sample }) {
  const [point, points] = [shownPoint.value, group.value];
  // A row that was found by its name may lie outside the sample.
  const row = point === undefined ? around.value?.picked : rowAt(now, point);
  const isPicked = !!points || pickedPoint.value !== undefined || !!around.value;
  const hint =
    now.classes.length > 1 ? "evaluate.pictures.hint" : "evaluate.pictures.hint.unlabelled";
  return (
    <div class={css.picked}>
      <p role="status">
        {row && (
          <span class={css.one}>
            {row.image && <Tile image={row.image} />}
            <RowName name={nameOfRow(row)} />
            <ClassSwatch label={row.label} />
            {now.classes.length > 1 && (
              <span>{t("evaluate.pictures.of_class", { name: now.classes[row.label] })}</span>
            )}
            {point === undefined && (
              <span class="subtitle">{t("evaluate.pictures.not_drawn")}</span>
            )}
          </span>
        )}
        {points && <Tally now={now} points={points} />}
        {!points && !row && <span class="subtitle">{t(hint)}</span>}
      </p>
      {isPicked && (
        <button type="button" class="button small" onClick={() => change(NOTHING)}>
          {t("evaluate.pictures.clear")}
        </button>
      )}
    </div>
  );
}

function rowAt({ rows, y, names, images }: Sample, point: number) {
  const image = images && imageAt(images, point);
  return { row: rows[point], label: y[point], name: names?.[point], image };
}

function Tally({ now, points }: { now: Sample; points: number[] }) {
  const counts = now.classes.map((name, label) => ({ name, label, count: 0 }));
  for (const point of points) counts[now.y[point]].count++;
  const present = counts.filter(({ count }) => count).sort((a, b) => b.count - a.count);
  return (
    <span class={css.tally}>
      <strong>{t("evaluate.pictures.picked", { count: points.length })}</strong>
      {present.slice(0, NAMED_CLASSES).map(({ name, label, count }) => (
        <span key={label}>
          {" "}
          <ClassSwatch label={label} />
          {present.length > 1 ? `${name} (${count})` : name}
        </span>
      ))}
      {present.length > NAMED_CLASSES && " …"}
    </span>
  );
}
