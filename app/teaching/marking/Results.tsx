/** One lesson's marks, how the class predicted, and the weights of its steps. */
import { useSignal } from "@preact/signals";
import { t } from "../../shell/i18n";
import { language } from "../../shell/page";
import { NumberField } from "../../views/fields";
import { Segments } from "../../views/Segments";
import { Shares } from "../Shares";
import { Answer } from "./Answer";
import * as css from "./Marking.module.css";
import { fullMarks, type Row, rowsOf, setWeight, stepName, weightIn } from "./marks";
import type { Worded } from "./state";

const WEIGHT = { kind: "real", default: 0, low: 0, high: 100, effect: "nothing" } as const;
const TABS = { marks: Marks, predictions: Predictions, weights: Weights };

export function Results({ lesson }: { lesson: Worded }) {
  const tab = useSignal<keyof typeof TABS>("marks");
  const Tab = TABS[tab.value];
  const names = Object.keys(TABS) as (keyof typeof TABS)[];
  return (
    <>
      <Segments
        label={t("common.name.view")}
        options={names.map((value) => ({ value, label: t(`teaching.tab.${value}`) }))}
        value={tab.value}
        onChange={(wanted) => {
          tab.value = wanted;
        }}
      />
      <Tab lesson={lesson} />
    </>
  );
}

function Marks({ lesson }: { lesson: Worded }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class={css.table} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("lesson.sheet.name")}</th>
            <th scope="col">{t("lesson.sheet.number")}</th>
            <th scope="col">
              {t("teaching.column.points")} / {fullMarks(lesson)}
            </th>
            <th scope="col">{t("teaching.column.hints")}</th>
            <th scope="col">{t("teaching.column.unconfirmed")}</th>
            <th scope="col">{t("teaching.column.written")}</th>
          </tr>
        </thead>
        <tbody>
          {rowsOf(lesson).map((row, i) => (
            <Student key={i} row={row} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Student({ row: { sheet, cells, points, hints, unconfirmed, remarks } }: { row: Row }) {
  const isOpen = cells.some(({ status }) => status === "waiting");
  return (
    <tr>
      <th scope="row" title={sheet.file}>
        {sheet.name}
        {remarks.length > 0 && <p class="error">{`${remarks.join(" ")} (${sheet.file})`}</p>}
      </th>
      <td>{sheet.number}</td>
      <td>{isOpen ? "…" : points}</td>
      <td>{hints}</td>
      <td>
        {unconfirmed.map((text) => (
          <p key={text} class={isOpen ? "note" : "error"}>
            {text}
          </p>
        ))}
      </td>
      <td>
        {cells.map((cell, i) => (
          <Answer key={i} cell={cell} number={i + 1} />
        ))}
      </td>
    </tr>
  );
}

function Predictions({ lesson }: { lesson: Worded }) {
  const [rows, words] = [rowsOf(lesson), lesson.words[language.value]];
  const asked = lesson.outline.steps.filter(({ kind }) => kind === "predict");
  if (!asked.length) return <p>{t("teaching.predictions.none")}</p>;
  return (
    <div class={css.predictions}>
      {asked.map((step) => {
        const entries = rows.map(({ sheet }) => sheet.entries.get(step.id));
        const counts = (step.choices ?? []).map((text, i) => {
          // Each student has their own run, so more than one choice can come true.
          const runs = entries.filter((entry) => entry?.cameTrue === i + 1).length;
          return {
            label: words[text],
            count: entries.filter((entry) => entry?.choice === i + 1).length,
            tick: runs ? t("teaching.predictions.came_true", { count: runs }) : undefined,
          };
        });
        const blank = counts.reduce((left, { count }) => left - count, rows.length);
        return (
          <section key={step.id}>
            <h3>{stepName(lesson, step)}</h3>
            <p class="note">{words[step.text].replaceAll("`", "")}</p>
            <Shares
              rows={[...counts, { label: t("teaching.predictions.blank"), count: blank }]}
              total={rows.length}
            />
            {!counts.some(({ tick }) => tick) && (
              <p class="note">{t("teaching.predictions.unknown")}</p>
            )}
          </section>
        );
      })}
    </div>
  );
}

function Weights({ lesson }: { lesson: Worded }) {
  return (
    <div class={css.weights}>
      <p class="note">{t("teaching.weights.about")}</p>
      {lesson.outline.steps.map((step) => (
        <NumberField
          key={step.id}
          label={`${stepName(lesson, step)} (${t(`lesson.kind.${step.kind}`)})`}
          declaration={WEIGHT}
          value={weightIn(lesson, step)}
          onChange={(weight) => setWeight(lesson, step, weight)}
        />
      ))}
    </div>
  );
}
