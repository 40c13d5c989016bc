/** The teacher's way in: to a new lesson, a draft, a lesson file, or marking. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { loadJson } from "../engine/assets";
import { listedNumbers } from "../lessons/current-step";
import { ownLesson } from "../lessons/outline";
import { LessonMenu } from "../lessons/views/LessonMenu";
import { explain, t } from "../shell/i18n";
import { OWN } from "../shell/own-lesson";
import { FileButton } from "../views/files/FileButton";
import { useAction } from "../views/use-query";
import * as css from "./Desk.module.css";
import { type Draft, wordsOf } from "./editor/draft";
import { blankDraft, draftFrom } from "./editor/new-draft";
import { openDraft } from "./editor/state";
import { drafts, removeDraft } from "./editor/stored-drafts";
import { OWN_NAME, readFile } from "./lesson-file";
import { isMarking } from "./marking/state";

async function copyOf(number: number): Promise<Draft> {
  const own = ownLesson.value;
  if (number !== OWN || !own)
    return draftFrom((await loadJson<string[]>("lesson-files.json"))[number]);
  return draftFrom(own.text, own.outline.name.slice(OWN_NAME.length));
}

async function fromFile(file: File): Promise<Draft> {
  const { text, outline } = await readFile(file);
  return draftFrom(text, outline.name.slice(OWN_NAME.length));
}

export function Desk() {
  const box = useRef<HTMLDivElement>(null);
  const source = useSignal(listedNumbers.value[0]);
  const leave = () => {
    for (const dialog of [...document.querySelectorAll("dialog")].reverse()) {
      if (dialog.contains(box.current)) dialog.close();
    }
  };
  const opening = useAction(async (make: () => Draft | Promise<Draft>) => make(), {
    onAnswer(draft) {
      leave();
      openDraft(draft);
    },
  });
  return (
    <div ref={box} class={css.desk} aria-busy={opening.status.value === "working"}>
      <section>
        <h3>{t("teaching.write")}</h3>
        <p>{t("teaching.write.about")}</p>
        <div class="actions">
          <button type="button" class="button primary" onClick={() => opening.ask(blankDraft)}>
            {t("teaching.write.new")}
          </button>
          <FileButton
            label={t("teaching.write.file")}
            accept=".toml,.txt"
            onFiles={([file]) => opening.ask(() => fromFile(file))}
          />
        </div>
        <div class="actions">
          <LessonMenu label={t("teaching.write.source")} chosen={source} />
          <button
            type="button"
            class="button"
            onClick={() => opening.ask(() => copyOf(source.value))}
          >
            {t("teaching.write.copy")}
          </button>
        </div>
        {opening.status.value === "working" && <progress aria-label={t("shell.loading")} />}
        {opening.status.value === "failed" && (
          <p class="error" role="alert">
            {explain(opening.error.value)}
          </p>
        )}
      </section>
      {drafts.value.length > 0 && (
        <section>
          <h3>{t("teaching.drafts")}</h3>
          {drafts.value.map((draft) => (
            <DraftRow key={draft.slot} draft={draft} onOpen={() => opening.ask(() => draft)} />
          ))}
        </section>
      )}
      <section>
        <h3>{t("teaching.marking")}</h3>
        <p>{t("teaching.marking.about")}</p>
        <div class="actions">
          <button
            type="button"
            class="button primary"
            onClick={() => {
              leave();
              isMarking.value = true;
            }}
          >
            {t("teaching.marking.open")}
          </button>
        </div>
      </section>
    </div>
  );
}

function DraftRow({ draft, onOpen }: { draft: Draft; onOpen(): void }) {
  const isSure = useSignal(false);
  const remove = ({ detail: clicks }: MouseEvent) => {
    if (clicks > 1) return; // a double click is not a decision
    if (isSure.value) removeDraft(draft.slot);
    isSure.value = true;
  };
  const title = wordsOf(draft.lesson.title) || t("teaching.default.title");
  return (
    <fieldset class={css.draft} aria-label={title}>
      <p>
        {title}{" "}
        <span class="note">{t("teaching.drafts.steps", { count: draft.lesson.steps.length })}</span>
      </p>
      <button type="button" class="button small" onClick={onOpen}>
        {t("teaching.drafts.edit")}
      </button>
      <button type="button" class="button small" onClick={remove}>
        {t(isSure.value ? "teaching.drafts.delete.sure" : "teaching.drafts.delete")}
      </button>
    </fieldset>
  );
}
