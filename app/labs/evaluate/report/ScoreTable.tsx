/** Scores beside chance. Each row opens to say what its score means, and what it cannot tell. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Score } from "../../../generated/py/evaluate/case";
import { isWithheld, unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { classes } from "../../../views/classes";
import * as shared from "../../../views/score-table.module.css";
import { bringIntoBox } from "../../../views/scrolling";
import { settings } from "../model/state";
import * as css from "./ScoreTable.module.css";
import {
  baselineOf,
  isError,
  isShare,
  printed,
  type ScoreName,
  scoreName,
  signed,
  verdictOn,
} from "./scores";
import { columns, differences, isPair } from "./state";
import { Tag } from "./Tag";

/** The id of the open row. A score can stand in two tables, and only the one pressed may scroll. */
const explained = signal<string | null>(null);

/** Its children are `tbody`s. */
export function ScoreTable(props: { children: ComponentChildren; class?: string }) {
  return (
    <div class={classes(css.box, props.class)} data-pair={isPair.value}>
      <table class={classes(shared.table, css.table, isPair.value && css.pair)}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("evaluate.column.name")}</span>
            </th>
            {columns.value.map((_, side) => (
              <th key={side} scope="col">
                {isPair.value ? <Tag side={side} /> : t("evaluate.column.score")}
              </th>
            ))}
            <th scope="col" class={css.doubt}>
              {isPair.value ? <DifferenceTitle /> : t("evaluate.column.interval")}
            </th>
            <th scope="col">{t("evaluate.column.chance")}</th>
          </tr>
        </thead>
        {props.children}
      </table>
    </div>
  );
}

function DifferenceTitle() {
  return (
    <>
      A − B <small>{t("evaluate.column.interval")}</small>
    </>
  );
}

interface FigureProps {
  names: readonly ScoreName[];
  /** Whether any of them has an interval of its own. */
  intervals?: boolean;
  class?: string;
}

/** The scores that stand under a figure. */
export function FigureScores({ names, intervals, class: own }: FigureProps) {
  return (
    <ScoreTable class={classes(css.inFigure, !intervals && css.noIntervals, own)}>
      <tbody>
        {names.map((name) => (
          <ScoreRow key={name} name={name} />
        ))}
      </tbody>
    </ScoreTable>
  );
}

export function ScoreRow({ name }: { name: ScoreName }) {
  const id = useId();
  const scores = columns.value.map((column) => column.scores[name]);
  const isOpen = explained.value === id;
  const toggle = () => {
    explained.value = isOpen ? null : id;
  };
  return (
    <>
      <tr data-score={name} onClick={toggle}>
        <th scope="row">
          <button type="button" aria-expanded={isOpen} aria-controls={isOpen ? id : undefined}>
            {scoreName(name)}
          </button>
        </th>
        {scores.map((score, side) => (
          <td key={side} class={css.value}>
            {score && unlessCovered(printed(name, score.value), name)}
          </td>
        ))}
        <td class={css.doubt}>
          {!isWithheld(name) &&
            (isPair.value ? <Difference name={name} /> : range(name, scores[0]))}
        </td>
        <td class={css.chance}>{chance(name)}</td>
      </tr>
      {isOpen && <Explanation id={id} name={name} span={scores.length + 3} />}
    </>
  );
}

function range(name: ScoreName, score?: Score): string | undefined {
  return score?.interval?.map((end) => printed(name, end).replace("%", "")).join("–");
}

/** One figure, unless it differs between the sources. The effective rank has a ceiling instead. */
function chance(name: ScoreName): string {
  const texts = columns.value.flatMap((column) => {
    const score = column.scores[name];
    if (name === "effective_rank")
      return score ? `≤\u00a0${column.parts.geometry?.highest_rank}` : [];
    return score ? printed(name, score.chance) : [];
  });
  return [...new Set(texts)].join(", ");
}

function Difference({ name }: { name: ScoreName }) {
  const difference = differences.value[name];
  if (!difference) return null;
  const verdict = verdictOn(difference);
  return (
    <span data-verdict={verdict}>
      {signed(name, difference.value)}
      <small>{difference.interval?.map((end) => signed(name, end)).join(", ")}</small>
    </span>
  );
}

/** The difference in plain words, once it is known. */
export function differenceInWords(name: ScoreName): string | undefined {
  const difference = differences.value[name];
  if (difference?.value == null || isWithheld(name)) return undefined;
  const [low, high] = difference.interval?.map((end) => signed(name, end)) ?? ["", ""];
  const [score, amount] = [scoreName(name), signed(name, difference.value)];
  return t(`evaluate.verdict.${verdictOn(difference)}`, {
    score: isError(name) ? t("evaluate.lower_is_better", { score }) : score,
    difference: isShare(name) ? t("evaluate.points", { amount }) : amount,
    low,
    high,
  });
}

function Explanation({ id, name, span }: { id: string; name: ScoreName; span: number }) {
  const ref = useRef<HTMLTableRowElement>(null);
  useLayoutEffect(() => bringIntoBox(ref.current), []);
  const words = differenceInWords(name);
  const baseline = baselineOf(name);
  return (
    <tr class={css.explanation} id={id} ref={ref}>
      <td colSpan={span}>
        <p>{t(`evaluate.score.about.${name}`, { k: settings.value.k })}</p>
        <p>
          <b>{t("evaluate.cannot_tell")}</b> {t(`evaluate.score.blind.${name}`)}
        </p>
        {baseline && (
          <p>
            <b>{t("evaluate.chance")}</b> {t(`evaluate.chance.${baseline}`)}
          </p>
        )}
        {words && <p>{words}</p>}
      </td>
    </tr>
  );
}
