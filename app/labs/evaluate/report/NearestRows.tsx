/** A test row to choose, and the training rows nearest to it. */

import { evaluate } from "../../../generated/py/labs/evaluate/jobs";
import type { Found, Retrieval, Row } from "../../../generated/py/labs/evaluate/queries";
import { covered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { classes } from "../../../views/classes";
import { DataButton } from "../../../views/data/DataButton";
import type { Table } from "../../../views/data/table";
import { decimal } from "../../../views/numbers";
import { Tile } from "../../../views/tiles/Tiles";
import { useQuery } from "../../../views/use-query";
import { withOwnFiles } from "../model/own-files";
import { change, isUnlabelled, settings, source } from "../model/state";
import { Failure } from "./Failure";
import { Figure, ofSide, Pending } from "./Figure";
import * as css from "./NearestRows.module.css";
import { nameOfRow, RowName } from "./RowName";
import { columns, rival } from "./state";
import { TagBefore } from "./Tag";

export function NearestRows() {
  const [sources, place] = [{ source: source.value, versus: rival.value }, settings.value.query];
  const isReady = columns.value.every(
    ({ parts }) => parts[isUnlabelled.value ? "checks" : "neighbours"],
  );
  const args = isReady ? { ...sources, place } : null;
  const { latest, error, retry } = useQuery(withOwnFiles(evaluate.query), args);
  // The last answer stays while another row is on its way, but never under other sources.
  const [last, failure] = [latest.value, error.value];
  const isOfThese = last?.args.source === sources.source && last.args.versus === sources.versus;
  const answer = isOfThese && !failure && last.value;
  return (
    <Figure
      name="querying"
      class={css.figure}
      title={t(isUnlabelled.value ? "evaluate.query.unlabelled" : "evaluate.query")}
      hint={t(isUnlabelled.value ? "evaluate.query.unlabelled.note" : "evaluate.query.note")}
    >
      {answer ? (
        <>
          <Offered {...answer} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so keys must reach it */}
          <div class={css.lists} tabIndex={0}>
            {!covered.value &&
              answer.found.map((found, side) => (
                <List
                  key={side}
                  side={side}
                  found={found}
                  query={answer.offered[answer.place - answer.first]}
                />
              ))}
          </div>
        </>
      ) : (
        <Pending>
          {failure ? <Failure error={failure} onRetry={retry} role="alert" /> : null}
        </Pending>
      )}
    </Figure>
  );
}

const className = ({ label }: Row) => columns.value[0].about?.classes[label] ?? "";

function tables(found: Found[]): Table[] {
  return found.map(({ rows, distances }, side) => ({
    caption: ofSide(side, t("evaluate.query.nearest")),
    columns: [t("evaluate.query.name"), t("evaluate.query.class"), t("evaluate.query.distance")],
    rows: covered.value ? [] : rows.map((row, i) => [nameOfRow(row), className(row), distances[i]]),
  }));
}

function Offered({ place, first, size, offered, found }: Retrieval) {
  const total = columns.value[0].about?.[isUnlabelled.value ? "train" : "test"] ?? 0;
  const turn = (by: number) => {
    const pages = Math.ceil(total / size);
    change({ query: ((first / size + by + pages) % pages) * size });
  };
  return (
    <>
      <fieldset
        class={classes(css.offered, !offered[0].image && css.named)}
        aria-label={t("evaluate.setting.query")}
      >
        {offered.map((row, i) => (
          <button
            key={i}
            type="button"
            aria-label={`${nameOfRow(row)}, ${className(row)}`}
            aria-pressed={first + i === place}
            onClick={() => change({ query: first + i })}
          >
            <Face {...row} />
          </button>
        ))}
      </fieldset>
      <div class={classes("panel-controls", css.pages)}>
        <button type="button" class="button small" onClick={() => turn(-1)}>
          {t("evaluate.query.previous")}
        </button>
        {t("evaluate.query.range", { first: first + 1, last: first + offered.length, total })}
        <button type="button" class="button small" onClick={() => turn(1)}>
          {t("evaluate.query.next")}
        </button>
        <DataButton table={() => tables(found)} />
      </div>
    </>
  );
}

function Face(row: Row) {
  if (row.image) return <Tile image={row.image} label={row.label} />;
  return (
    <span class={css.name} title={`${nameOfRow(row)}: ${className(row)}`}>
      <RowName name={nameOfRow(row)} />
      <b>{className(row)}</b>
    </span>
  );
}

function List({ side, found, query }: { side: number; found: Found; query: Row }) {
  const { rows, relevant, distances, average_precision } = found;
  return (
    <div>
      <h3 aria-live="polite">
        <TagBefore side={side} />{" "}
        {isUnlabelled.value
          ? t("evaluate.query.nearest_to", { name: nameOfRow(query) })
          : t("evaluate.query.found", {
              hits: relevant.filter(Boolean).length,
              k: rows.length,
              name: className(query),
              ap: decimal(average_precision),
            })}
      </h3>
      <ol class={query.image ? undefined : css.named}>
        {rows.map((row, i) => (
          <li key={i} data-relevant={isUnlabelled.value ? undefined : relevant[i]}>
            <div
              role="img"
              aria-label={
                isUnlabelled.value
                  ? nameOfRow(row)
                  : `${nameOfRow(row)}, ${className(row)}, ${t(relevant[i] ? "evaluate.query.same" : "evaluate.query.other")}`
              }
            >
              <Face {...row} />
            </div>
            <b aria-hidden="true">
              {row.image && className(row)} {!isUnlabelled.value && (relevant[i] ? "✓" : "✗")}
            </b>
            <span class="note">{decimal(distances[i])}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
