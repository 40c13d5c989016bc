import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/i18n";
import { OWN } from "../../shell/own-lesson";
import { isFramed, language } from "../../shell/page";
import { plainName, saveFile } from "../../shell/save-file";
import { CopyField } from "../../views/CopyField";
import { classes } from "../../views/classes";
import { DialogButton } from "../../views/Dialog";
import { lessonAt } from "../current-step";
import { LONGEST_NAME, LONGEST_NUMBER, progress } from "../progress";
import * as css from "./AnswerSheet.module.css";
import { WordsOf } from "./Prose";
import { Sheet } from "./Sheet";
import { Wipe } from "./Wipe";

export function AnswerSheetButton({ number, class: style }: { number: number; class?: string }) {
  return (
    <DialogButton label={t("lesson.sheet")} title={t("lesson.sheet")} kind="wide" class={style}>
      <WordsOf number={number}>
        <AnswerSheet number={number} />
      </WordsOf>
    </DialogButton>
  );
}

function AnswerSheet({ number }: { number: number }) {
  const holder = useRef<HTMLDivElement>(null);
  const sheet = () => holder.current?.firstElementChild as HTMLElement;
  const asText = useSignal("");
  useLayoutEffect(() => printInsteadOfPage(sheet), []);
  useLayoutEffect(() => {
    // biome-ignore lint/performance/useDomNodeTextContent: the line breaks are wanted
    asText.value = sheet().innerText;
  });
  const save = () => saveFile(fileName(number), asFile(sheet()));
  const isNameless = !progress.value.name.trim() && !progress.value.number?.trim();
  return (
    <>
      <div class={classes("actions", css.tools)}>
        <Identity part="name" longest={LONGEST_NAME} />
        <Identity part="number" longest={LONGEST_NUMBER} />
        <button type="button" class="button" onClick={() => print()}>
          {t("lesson.sheet.print")}
        </button>
        <button type="button" class="button primary" onClick={save}>
          {t("lesson.sheet.save")}
        </button>
      </div>
      {isNameless && (
        <p class="error" role="status">
          {t("lesson.sheet.nameless")}
        </p>
      )}
      {/* A frame may forbid both printing and downloads, and says nothing when it does. */}
      {isFramed && (
        <CopyField label={t("lesson.sheet")} action={t("lesson.sheet.copy")} text={asText.value} />
      )}
      <div ref={holder}>
        <Sheet number={number} />
      </div>
      <Wipe />
    </>
  );
}

function Identity({ part, longest }: { part: "name" | "number"; longest: number }) {
  return (
    <label>
      {t(`lesson.sheet.${part}`)}
      <input
        type="text"
        autocomplete="off"
        maxLength={longest}
        value={progress.value[part] ?? ""}
        onInput={(event) => {
          progress.value = { ...progress.value, [part]: event.currentTarget.value };
        }}
      />
    </label>
  );
}

/** With the student's number or else their name, so that a class's sheets fit in one folder. */
function fileName(lesson: number): string {
  const { name, number } = progress.value;
  const which = lesson === OWN ? lessonAt(lesson).title[language.value] : `lesson-${lesson}`;
  return `${plainName("unfold", which, number?.trim() || name)}.html`;
}

/** Away from the page, a link with no address leads nowhere. Marking still reads its `href`. */
function copyOf(sheet: HTMLElement): HTMLElement {
  const copy = sheet.cloneNode(true) as HTMLElement;
  for (const link of copy.querySelectorAll<HTMLElement>('a[href^="#"]')) {
    link.before(...link.childNodes);
    link.hidden = true;
  }
  return copy;
}

/** A dialog prints as one clipped page, so a copy of the sheet stands in for the whole document. */
function printInsteadOfPage(sheet: () => HTMLElement): () => void {
  const stop = new AbortController();
  const remove = () => document.querySelector("body > .sheet")?.remove();
  const add = () => {
    remove();
    document.body.prepend(copyOf(sheet()));
  };
  addEventListener("beforeprint", add, { signal: stop.signal });
  addEventListener("afterprint", remove, { signal: stop.signal });
  return () => {
    stop.abort();
    remove();
  };
}

/** A page of its own, with no script, styled by the rules that style it here. */
function asFile(sheet: HTMLElement): Blob {
  const file = document.implementation.createHTMLDocument(sheet.firstChild?.textContent ?? "");
  const rules = [...document.styleSheets]
    .flatMap((styles) => [...styles.cssRules])
    .filter((rule) => rule.cssText.startsWith(".sheet "));
  const style = file.head.appendChild(file.createElement("style"));
  style.textContent = rules.map((rule) => rule.cssText).join("\n");
  file.head.insertAdjacentHTML(
    "afterbegin",
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  file.documentElement.lang = language.value;
  file.body.append(copyOf(sheet));
  return new Blob(["<!doctype html>", file.documentElement.outerHTML], { type: "text/html" });
}
