import type { ComponentChildren } from "preact";
import type { FormulaName } from "../generated/formula-names";
import * as css from "./Formulas.module.css";
import { JsonAsset } from "./JsonAsset";

type Html = Record<string, string>;

/** Gives its children every formula that the build has typeset, by name. */
export function Typeset({ children }: { children: (html: Html) => ComponentChildren }) {
  return (
    <JsonAsset<{ css: string; html: Html }> name="formulas.json">
      {({ css: katex, html }) => (
        <>
          <style>{katex}</style>
          {children(html)}
        </>
      )}
    </JsonAsset>
  );
}

/** Puts a value in each @slot@ of a typeset formula. */
export function filled(html: string, textFor: (slot: string) => string): string {
  return html.replace(/@(\w+)@/g, (_, slot) => textFor(slot));
}

/** A name in a lab's formulas.json, with the values of its slots: never a reader's own text. */
export type Formula = FormulaName | [name: FormulaName, values: Record<string, string | number>];

export interface Entry {
  title: string;
  formulas: Formula[];
  /** Whether each formula has a line to itself. */
  stacked?: boolean;
  note: string;
}

export function Formulas({ entries }: { entries: Entry[] }) {
  return (
    <Typeset>
      {(html) => (
        <dl class={css.formulas}>
          {entries.map(({ title, formulas, stacked, note }) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd data-stacked={stacked}>
                {formulas.map((formula, i) => {
                  const [name, values] = typeof formula === "string" ? [formula, {}] : formula;
                  const __html = filled(html[name], (slot) => String(values[slot]));
                  return <div key={i} dangerouslySetInnerHTML={{ __html }} />;
                })}
                <p>{note}</p>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Typeset>
  );
}
