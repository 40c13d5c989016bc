/** Beside the pictures: a search by name, and the picked row's nearest rows in z. */
import { useSignal } from "@preact/signals";
import { evaluate } from "../../../generated/py/labs/evaluate/jobs";
import type { Sample } from "../../../generated/py/labs/evaluate/pictures";
import type { Row } from "../../../generated/py/labs/evaluate/queries";
import { EVALUATE } from "../../../generated/settings";
import { t } from "../../../shell/i18n";
import { classes } from "../../../views/classes";
import { decimal } from "../../../views/numbers";
import { Segments } from "../../../views/Segments";
import { Tile } from "../../../views/tiles/Tiles";
import { useQuery } from "../../../views/use-query";
import { withOwnFiles } from "../model/own-files";
import { change, settings } from "../model/state";
import { Failure } from "../report/Failure";
import { nameOfRow, RowName } from "../report/RowName";
import { ClassSwatch } from "./ClassSwatch";
import * as css from "./RowList.module.css";
import { hovered } from "./selection";
import { around, aroundQuery, pictured, sample } from "./state";

export function RowList() {
  const [now, typed] = [sample.value, useSignal("")];
  const text = typed.value.trim();
  const args = text && pictured.value ? { ...pictured.value, text } : null;
  const search = useQuery(withOwnFiles(evaluate.rows_named), args);
  const last = search.latest.value;
  const matches = last?.args.source === args?.source ? last?.value : undefined;
  const failed = [search, aroundQuery].find((query) => query.error.value);
  const pick = ({ row }: Row) => {
    typed.value = "";
    hovered.value = undefined;
    change({ picked_row: row });
  };
  const pickFirst = async (event: Event) => {
    event.preventDefault();
    const first = (await search.settled().catch(() => undefined))?.rows[0];
    if (first) pick(first);
  };
  const label = t(now?.names ? "evaluate.pictures.find.name" : "evaluate.pictures.find.number");
  return (
    <section class={classes("card", css.list)} aria-label={t("evaluate.pictures.nearest")}>
      <form onSubmit={pickFirst}>
        <input
          type="text"
          enterKeyHint="search"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-label={label}
          placeholder={label}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </form>
      {failed && <Failure error={failed.error.value} onRetry={failed.retry} role="alert" />}
      {now && text && matches && (
        <>
          <p class="note" role="status">
            {t("evaluate.pictures.matches", { count: matches.count, shown: matches.rows.length })}
          </p>
          <Rows now={now} rows={matches.rows} onPick={pick} />
        </>
      )}
      {now && !text && <Nearest now={now} onPick={pick} />}
    </section>
  );
}

function Nearest({ now, onPick }: Pick<RowsProps, "now" | "onPick">) {
  const found = around.value;
  if (!found) return <p class="note screen-only">{t("evaluate.pictures.nearest.hint")}</p>;
  return (
    <>
      <div class={css.head}>
        <h3>{t("evaluate.pictures.nearest")}</h3>
        {now.rows.length < now.total && (
          <Segments
            label={t("evaluate.pictures.setting.nearest_among")}
            options={EVALUATE.settings.nearest_among.choices.map((value) => ({
              value,
              label: t(`evaluate.pictures.among.${value}`),
            }))}
            value={settings.value.nearest_among}
            onChange={(nearest_among) => change({ nearest_among })}
          />
        )}
      </div>
      <Rows now={now} rows={found.rows} distances={found.distances} onPick={onPick} />
    </>
  );
}

interface RowsProps {
  now: Sample;
  rows: Row[];
  distances?: number[];
  onPick(row: Row): void;
}

/** Distances come at any scale. */
const printed = (distance: number) =>
  !distance || (distance >= 0.1 && distance < 1e4) ? decimal(distance) : distance.toPrecision(2);

function Rows({ now, rows, distances, onPick }: RowsProps) {
  const points = rows.map(({ row }) => now.rows.indexOf(row));
  return (
    <>
      <ol class={css.rows}>
        {rows.map((row, i) => (
          // By place, so that the focus stays when a row is picked.
          <li key={i}>
            <button
              type="button"
              onClick={() => onPick(row)}
              onPointerEnter={() => (hovered.value = points[i] < 0 ? undefined : points[i])}
              onPointerLeave={() => (hovered.value = undefined)}
            >
              {row.image && <Tile image={row.image} />}
              <RowName name={nameOfRow(row)} />
              {points[i] < 0 && <i>*</i>}
              <ClassSwatch label={row.label} />
              <b title={now.classes[row.label]}>{now.classes[row.label]}</b>
              {distances && <small>{printed(distances[i])}</small>}
            </button>
          </li>
        ))}
      </ol>
      {points.includes(-1) && <p class="note">* {t("evaluate.pictures.not_drawn")}</p>}
    </>
  );
}
