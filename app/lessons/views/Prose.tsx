/** A lesson's own words, in the reader's language. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { OWN } from "../../shell/own-lesson";
import { language } from "../../shell/page";
import { JsonAsset } from "../../views/JsonAsset";
import { decimal, percent, withMinus, withWholeEquations } from "../../views/numbers";
import type { Values } from "../outcomes";
import { type InEachLanguage, ownLesson, type Text, TOUR_WORDS } from "../outline";
import * as css from "./Prose.module.css";

const Words = createContext(TOUR_WORDS);

// In any script, as the build reads it. `\w` would leave out a Korean name.
const SLOT = /\{([\p{L}\p{N}_]+)(%|:\d)?\}/gu;

/** Loads the words of a lesson for its children. Outside it, the words are the tour's. */
export function WordsOf({ number, children }: { number: number; children: ComponentChildren }) {
  if (number === OWN && ownLesson.value) {
    return <Words.Provider value={ownLesson.value.words}>{children}</Words.Provider>;
  }
  return (
    <JsonAsset<InEachLanguage<string[]>> key={number} name={`lesson-${number}.json`}>
      {(words) => <Words.Provider value={words}>{children}</Words.Provider>}
    </JsonAsset>
  );
}

/** Gives the function that words a text, with its {name}, {name%} and {name:2} filled in. */
export function useWords(): (text: Text, values?: Values) => string {
  const words = useContext(Words)[language.value];
  return (text, values) =>
    values
      ? words[text].replace(SLOT, (_, name, format) => print(values[name], format))
      : words[text];
}

function print(value: Values[string] | undefined, format?: string): string {
  if (typeof value === "string") return value;
  if (format) return format === "%" ? percent(value) : decimal(value, Number(format[1]));
  if (value == null) return decimal(value);
  return withMinus(String(Number.isInteger(value) ? value : Number(value.toPrecision(3))));
}

/** Within a paragraph. What stands between backticks is code. */
export function Prose({ text, values }: { text: Text; values?: Values }) {
  return <>{withCode(useWords()(text, values))}</>;
}

export function Paragraphs({ text }: { text: Text }) {
  const paragraphs = useWords()(text).split(/\n\s*\n/);
  return (
    <>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{withCode(paragraph)}</p>
      ))}
    </>
  );
}

function withCode(words: string): ComponentChildren {
  return words.split("`").map((part, i) =>
    i % 2 ? (
      <code key={i} class={css.code}>
        {part}
      </code>
    ) : (
      withWholeEquations(part)
    ),
  );
}
