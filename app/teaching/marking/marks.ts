/** One lesson's marks: a row for each student, for the table and the CSV alike. */
import { signal } from "@preact/signals";
import { teaching } from "../../generated/py/labs/teaching/jobs";
import type { Step } from "../../lessons/outline";
import { weightOf } from "../../lessons/progress";
import { t } from "../../shell/i18n";
import { language } from "../../shell/page";
import { plainName, saveFile } from "../../shell/save-file";
import { codeIn } from "../code-keys";
import type { Entry, Sheet } from "./read-sheet";
import { claims, sorted, verdicts, type Worded } from "./state";
import type { Verdict } from "./verify";

/** What the teacher has put in place of the lessons' own weights. */
const weights = signal<Record<string, number>>({});

export function weightIn({ outline }: Worded, step: Step): number {
  return weights.value[`${outline.name}/${step.id}`] ?? weightOf(step);
}

export function setWeight({ outline }: Worded, step: Step, weight: number): void {
  weights.value = { ...weights.value, [`${outline.name}/${step.id}`]: weight };
}

export interface Cell {
  /** The step's number and title. */
  name: string;
  step: Step;
  entry?: Entry;
  /** Of a claimed pass. */
  status?: Verdict | "waiting" | "code";
  points: number;
}

export interface Row {
  sheet: Sheet;
  cells: Cell[];
  points: number;
  /** With every claimed pass believed. */
  claimed: number;
  hints: number;
  unconfirmed: string[];
  remarks: string[];
}

/** So that 0.1 and 0.2 make 0.3. */
const sum = (numbers: number[]) => Number(numbers.reduce((a, b) => a + b, 0).toFixed(6));

export function stepName({ outline, words }: Worded, step: Step): string {
  return `${outline.steps.indexOf(step) + 1}. ${words[language.value][step.title]}`;
}

export function fullMarks(lesson: Worded): number {
  return sum(lesson.outline.steps.map((step) => weightIn(lesson, step)));
}

function cellOf(lesson: Worded, sheet: Sheet, step: Step): Cell {
  const entry = sheet.entries.get(step.id);
  const claim = claims.value.get(sheet)?.get(step.id);
  const status =
    typeof claim === "object"
      ? (verdicts.value.get(claim.id) ?? (claim.hasCode ? "code" : "waiting"))
      : claim;
  const earns = {
    watch: entry?.isDone,
    predict: entry?.isDone,
    challenge: status === "confirmed",
    exercise: entry?.answer,
  }[step.kind];
  return {
    name: stepName(lesson, step),
    step,
    entry,
    status,
    points: earns ? weightIn(lesson, step) : 0,
  };
}

export function rowsOf(lesson: Worded): Row[] {
  const { counted, alike } = sorted.value;
  const { name, steps } = lesson.outline;
  return counted
    .filter((sheet) => sheet.lesson === name)
    .map((sheet) => {
      const cells = steps.map((step) => cellOf(lesson, sheet, step));
      const differs = sheet.entries.size !== steps.length || cells.some(({ entry }) => !entry);
      return {
        sheet,
        cells,
        points: sum(cells.map(({ points }) => points)),
        claimed: sum(
          cells.map(({ status, step, points }) => (status ? weightIn(lesson, step) : points)),
        ),
        hints: sum(cells.map(({ entry }) => entry?.hints ?? 0)),
        unconfirmed: cells.flatMap(({ name, status }) =>
          status && status !== "confirmed" ? [`${name}: ${t(`teaching.verdict.${status}`)}`] : [],
        ),
        remarks: [
          ...(alike.has(sheet) ? [t("teaching.remark.alike")] : []),
          ...(sheet.name || sheet.number ? [] : [t("teaching.remark.nameless")]),
          ...(differs ? [t("teaching.remark.differs")] : []),
        ],
      };
    });
}

/** What the student wrote in this step: an answer, formulas or code. */
export function writtenIn({ step, entry }: Cell): string {
  if (step.kind !== "challenge") return entry?.answer ?? "";
  if (step.function) return entry?.code ?? "";
  const { map, z1, z2 } = entry?.keys ?? {};
  const code = codeIn(entry?.keys ?? {}).map(([, text]) => text);
  return [...(map === "formula" ? [`z₁ = ${z1}, z₂ = ${z2}`] : []), ...code].join("\n");
}

/** What the student predicted, in the teacher's language. */
export function predictionIn({ words }: Worded, { step, entry }: Cell): string {
  const text = step.choices?.[(entry?.choice ?? 0) - 1];
  return text === undefined ? "" : words[language.value][text];
}

type Column = [heading: string, cell: (row: Row) => string | number];

export async function saveMarks(lesson: Worded): Promise<void> {
  const { steps, title } = lesson.outline;
  const perStep = steps.flatMap((step, i): Column[] => {
    const name = stepName(lesson, step);
    const said = ({ cells }: Row) => predictionIn(lesson, cells[i]) || writtenIn(cells[i]);
    const points: Column = [
      `${name} (${t("teaching.column.points")})`,
      ({ cells }) => cells[i].points,
    ];
    return [
      ...(weightIn(lesson, step) ? [points] : []),
      ...(step.kind === "watch" ? [] : [[name, said] as Column]),
    ];
  });
  const looked = ({ cells }: Row) =>
    cells.flatMap(({ name, entry }) => (entry?.hasLooked ? [name] : [])).join("\n");
  const columns: Column[] = [
    [t("lesson.sheet.name"), ({ sheet }) => sheet.name],
    [t("lesson.sheet.number"), ({ sheet }) => sheet.number],
    [t("teaching.column.points"), ({ points }) => points],
    [t("teaching.column.full"), () => fullMarks(lesson)],
    [t("teaching.column.claimed"), ({ claimed }) => claimed],
    [t("teaching.column.hints"), ({ hints }) => hints],
    [t("teaching.column.unconfirmed"), ({ unconfirmed }) => unconfirmed.join("\n")],
    [t("teaching.column.remarks"), ({ remarks }) => remarks.join("\n")],
    [t("teaching.column.looked"), looked],
    ...perStep,
    [t("teaching.column.file"), ({ sheet }) => sheet.file],
  ];
  const rows = rowsOf(lesson).map((row) => columns.map(([, cell]) => cell(row)));
  const csv = await teaching.marks_csv({ rows: [columns.map(([heading]) => heading), ...rows] });
  const name = plainName("unfold-marks", title[language.value]);
  saveFile(`${name}.csv`, new Blob([csv], { type: "text/csv" }));
}
