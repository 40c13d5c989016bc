/** A row for each run, sorted by any column, with the best of each score marked. */
import { unlessCovered } from "../../lessons/hidden-scores";
import { withConfig } from "../../runs/config";
import { runDetails, runName } from "../../runs/names";
import { ACCURACIES, type Accuracy, type Row } from "../../runs/rows";
import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { classes } from "../../views/classes";
import { CloseButton } from "../../views/Dialog";
import { Icon } from "../../views/Icon";
import { percent } from "../../views/numbers";
import * as shared from "../../views/score-table.module.css";
import { type Order, sorted } from "./model/board";
import { order, overview } from "./model/compare";
import { remove } from "./model/removal";
import { goToUnlessWaiting } from "./model/slots";
import { settings } from "./model/state";
import * as css from "./Scoreboard.module.css";
import { scoreNote } from "./ScoreNotes";

/** A row as it is shown. It has no scores while a lesson withholds them. */
export interface Entry extends Row {
  place: number;
  isCurrent: boolean;
  isRemovable: boolean;
  /** The pixels again, under probes that do not standardise them. */
  isUnscaled?: boolean;
}

export function entryName(entry: Entry): string {
  return entry.isUnscaled ? `${runName(entry)} (${t("images.unscaled")})` : runName(entry);
}

interface Props {
  /** These stand above the others, whatever the order. */
  pinned?: Entry[];
  entries: Entry[];
  /** With a button that removes each row, and without bars, as a chart stands beside it. */
  wide?: boolean;
}

export function ScoreTable({ pinned = [], entries, wide = false }: Props) {
  const all = entries.length ? [...pinned, ...entries] : [];
  // A baseline that is still being scored may yet prove the best.
  const rivals = all.every(({ scores, isCurrent }) => scores || isCurrent) ? all : [];
  const best = ACCURACIES.map((name) => Math.max(...rivals.map((one) => one.scores?.[name] ?? 0)));
  const lines = (some: Entry[]) =>
    some.map((entry) => <Line key={entry.place} {...{ entry, best, wide }} />);
  return (
    <table class={classes(shared.table, css.scores, wide && css.wide)}>
      <thead>
        <tr>
          <Heading by="name" label={t("images.objective")} />
          {ACCURACIES.map((by) => (
            <Heading key={by} by={by} label={t(`images.score.name.${by}`)} note={scoreNote(by)} />
          ))}
          {wide && <td class={css.remove} />}
        </tr>
      </thead>
      {pinned.length > 0 && <tbody class={css.baselines}>{lines(pinned)}</tbody>}
      <tbody>{lines(sorted(entries, order.value))}</tbody>
    </table>
  );
}

function Heading({ by, label, note }: { by: Order["by"]; label: string; note?: string }) {
  const own = order.value?.by === by ? order.value : null;
  const direction = own?.reversed === (by === "name") ? "descending" : "ascending";
  const sort = () => {
    order.value = { by, reversed: own ? !own.reversed : false };
  };
  return (
    <th scope="col" title={note} aria-sort={own ? direction : undefined}>
      <button type="button" onClick={sort}>
        {label}
        {own && <Icon name="down" />}
      </button>
    </th>
  );
}

function Line({ entry, best, wide }: { entry: Entry; best: number[]; wide: boolean }) {
  const { config, step, scores, isUnscaled } = entry;
  const goToRun = () => {
    overview.value = "closed";
    goToUnlessWaiting(withConfig(settings.value, config), step);
  };
  const isPixels = config.objective === "pixels";
  const scaling = t(isUnscaled ? "images.unscaled" : "images.standardised");
  const details = isPixels ? scaling : runDetails(entry).join(", ");
  // Collapse is something that training does. Bright pictures' pixels point one way by themselves.
  const collapse = (step > 0 && scores?.collapse) || "none";
  return (
    <tr
      data-objective={isUnscaled ? "unscaled" : config.objective}
      aria-current={entry.isCurrent}
      title={isUnscaled ? t("images.row.unscaled") : caveat(entry)}
    >
      <th scope="row">
        <button type="button" disabled={!shows("objective")} onClick={goToRun}>
          {t(`images.name.${config.objective}`)}
          {!isPixels && caveat(entry) && "*"}
          <small>
            {details}
            {details && collapse !== "none" && ", "}
            {collapse !== "none" && <span class={css.collapse}>{t(`images.row.${collapse}`)}</span>}
          </small>
        </button>
      </th>
      {ACCURACIES.map((name, i) => (
        <Score key={name} entry={entry} name={name} isBest={scores?.[name] === best[i]} />
      ))}
      {wide && (
        <td class={css.remove}>
          {entry.isRemovable && (
            <CloseButton
              label={t("images.runs.remove", { name: runName(entry) })}
              onClick={() => remove([entry])}
            />
          )}
        </td>
      )}
    </tr>
  );
}

function Score({ entry, name, isBest }: { entry: Entry; name: Accuracy; isBest: boolean }) {
  const { scores, config } = entry;
  const whole = (share: number) => percent(share, 0).replace("%", "");
  return (
    <td data-score={name} style={{ "--share": scores?.[name] ?? 0 }}>
      <b>
        {unlessCovered(percent(scores?.[name]), config.objective)}
        {name === "probe" && scores?.converged === false && "†"}
      </b>
      <small>
        {isBest && (
          <span class={css.best} role="img" aria-label={t("images.runs.best")}>
            <Icon name="star" />
          </span>
        )}
        {scores?.intervals[name].map(whole).join("–")}
      </small>
    </td>
  );
}

function caveat({ config }: Row): string | undefined {
  if (config.objective === "pixels" && config.digits) return t("images.row.pixels");
  return config.labels === "few" ? t("images.row.few_labels") : undefined;
}
