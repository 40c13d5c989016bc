/** A saved answer sheet as data. It is parsed into a document that is never shown, and loads nothing. */
import { Problem } from "../../engine/problem";
import { LONGEST_ANSWER, LONGEST_NAME, LONGEST_NUMBER } from "../../lessons/progress";
import { SHEET_VERSION } from "../../lessons/views/Sheet";
import { parseKeys } from "../../shell/link";
import released from "./released-lessons.json";

/** What a student reports of one step. */
export interface Entry {
  /** Of a challenge: that it was passed. */
  isDone: boolean;
  choice?: number;
  /** The choice that the student's own run bore out, if the sheet says. */
  cameTrue?: number;
  hints: number;
  answer: string;
  /** That the worked answer was opened. */
  hasLooked: boolean;
  /** Of a coding challenge. */
  code?: string;
  /** Those of its replay link. */
  keys?: Record<string, string>;
}

export interface Sheet {
  file: string;
  /** The lesson's name. */
  lesson: string;
  name: string;
  number: string;
  /** When, in ms, or 0 if it does not say. */
  saved: number;
  /** By the step's id. */
  entries: Map<string, Entry>;
}

/** The release's sheets have only words to go by. These are its own, in both languages. */
const WORDS = {
  lesson: /^(?:Lesson|수업) (\d+):/,
  name: /^(?:Name|이름): (.*)(?: · [^·]*){3}$/s,
  passed: /^(?:Passed\.|통과했습니다\.)$/,
  blank: /^(?:No answer\.|답하지 않았습니다\.)$/,
  hints: /^(?:Hints used|본 힌트): (\d+)/,
  looked: /^(?:The worked answer was opened\.|풀이를 열어 보았습니다\.)$/,
  right: /^(?:As you predicted|예측대로입니다)/,
  choice:
    /^(?:(?:You predicted|As you predicted|나의 예측|예측대로입니다): (.*)\.|Not what you predicted \(“(.*)”\)\.|예측과 다릅니다\. \(나의 예측: (.*)\))$/s,
};

const textOf = (element?: Element | null) => element?.textContent?.trim() ?? "";
const count = (text?: string) => (/^\d{1,3}$/.test(text ?? "") ? Number(text) : 0);

export function readSheet(file: string, html: string): Sheet {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  const article = parsed.querySelector<HTMLElement>("article.sheet");
  if (!article) throw new Problem("teaching.sheet.not_one");
  if (!/<\/article>/i.test(html)) throw new Problem("teaching.sheet.cut");
  const items = [...article.querySelectorAll<HTMLElement>(":scope > ol > li")];
  const { version, lesson = "", name = "", number = "", saved = "" } = article.dataset;
  if (!version) return readReleased(file, article, items);
  if (version !== String(SHEET_VERSION)) throw new Problem("teaching.sheet.later");
  const entries = items.map((item): [string, Entry] => {
    const { step = "", done, hints } = item.dataset;
    const choice = count(item.dataset.choice) || undefined;
    // What a reader of the sheet would take for a pass is a claim, too.
    const isDone = done === "true" || WORDS.passed.test(textOf(item.querySelector("b")));
    return [step, { ...shownIn(item, choice), isDone, hints: count(hints) }];
  });
  return {
    file,
    lesson,
    name: name.slice(0, LONGEST_NAME).trim(),
    number: number.slice(0, LONGEST_NUMBER).trim(),
    saved: Date.parse(saved) || 0,
    entries: new Map(entries),
  };
}

function shownIn(item: HTMLElement, choice?: number): Omit<Entry, "isDone" | "hints"> {
  const link = item.querySelector(".replay a")?.getAttribute("href");
  // The lesson that counts is the teacher's, and not the student's copy.
  const { lesson_file: _file, ...keys } = parseKeys(link?.slice(link.indexOf("#")) ?? "");
  // Earlier sheets say these two only in words, and name what came true only if it was predicted.
  const { cameTrue, looked } = item.dataset;
  const wasRight = WORDS.right.test(textOf(item.querySelector("b")));
  const asides = [...item.querySelectorAll("p.aside")].map(textOf);
  return {
    choice,
    cameTrue: count(cameTrue) || (wasRight ? choice : undefined),
    hasLooked: looked === "true" || asides.some((line) => WORDS.looked.test(line)),
    answer: textOf(item.querySelector("p.written")).slice(0, LONGEST_ANSWER),
    code: item.querySelector("pre.written")?.textContent ?? undefined,
    keys: link ? keys : undefined,
  };
}

function readReleased(file: string, article: Element, items: HTMLElement[]): Sheet {
  const lesson = released[count(WORDS.lesson.exec(textOf(article.querySelector("h3")))?.[1]) - 1];
  const steps = Object.entries<string[][] | undefined>(lesson?.steps ?? {});
  if (!lesson || steps.length !== items.length) throw new Problem("teaching.sheet.not_one");
  const entries = steps.map(([id, choices = []], i): [string, Entry] => {
    const lines = [...items[i].querySelectorAll("p:not(.written)")].map(textOf);
    const standing = textOf(items[i].querySelector("b"));
    const predicted = WORDS.choice.exec(standing)?.slice(1).join("") ?? "";
    const choice = choices.findIndex((texts) => texts.includes(predicted)) + 1 || undefined;
    const shown = shownIn(items[i], choice);
    const isWatched = !standing && !lines.some((line) => WORDS.blank.test(line));
    const hints = count(lines.map((line) => WORDS.hints.exec(line)?.[1]).find(Boolean));
    const isDone = WORDS.passed.test(standing) || isWatched || !!(choice && shown.keys);
    return [id, { ...shown, isDone, hints }];
  });
  const facts = textOf(article.querySelector("h3 + p")).slice(0, 400);
  const name = WORDS.name.exec(facts)?.[1].slice(0, LONGEST_NAME).trim() ?? "";
  return { file, lesson: lesson.name, name, number: "", saved: 0, entries: new Map(entries) };
}
