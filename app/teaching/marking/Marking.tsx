import { useSignal } from "@preact/signals";
import { explain, t } from "../../shell/i18n";
import { language } from "../../shell/page";
import { Dialog } from "../../views/Dialog";
import { FileButton } from "../../views/files/FileButton";
import { useAction } from "../../views/use-query";
import * as css from "./Marking.module.css";
import { saveMarks } from "./marks";
import { Results } from "./Results";
import {
  addFiles,
  clear,
  isMarking,
  lessons,
  pending,
  replay,
  replays,
  sorted,
  unreadable,
} from "./state";

export function Marking() {
  if (!isMarking.value) return null;
  const close = () => {
    replays.cancel();
    isMarking.value = false;
  };
  return (
    <Dialog title={t("teaching.marking")} kind="wide" onClose={close}>
      <Batch />
    </Dialog>
  );
}

function Batch() {
  const chosen = useSignal("");
  const adding = useAction(addFiles);
  const saving = useAction(saveMarks);
  const { counted } = sorted.value;
  const count = (name: string) => counted.filter(({ lesson }) => lesson === name).length;
  const answered = [...lessons.value.values()]
    .filter(({ outline }) => count(outline.name))
    .sort((a, b) => count(b.outline.name) - count(a.outline.name));
  const lesson = answered.find(({ outline }) => outline.name === chosen.value) ?? answered[0];
  const isEmpty = !counted.length && !unreadable.value.length;
  const failure = adding.error.value ?? saving.error.value ?? replays.error.value;
  return (
    <div class={css.marking} data-marking>
      <div class="drop-zone">
        <FileButton
          label={t("teaching.marking.files")}
          many="files"
          onFiles={(files) => adding.ask(files)}
        />
        <FileButton
          label={t("teaching.marking.folder")}
          many="folder"
          onFiles={(files) => adding.ask(files)}
        />
        <p class="note">{t("teaching.marking.drop")}</p>
        {!isEmpty && (
          <button type="button" class="button" onClick={clear}>
            {t("teaching.marking.clear")}
          </button>
        )}
      </div>
      <p class="note">{t("teaching.marking.no_exam")}</p>
      {!!failure && (
        <p class="error" role="alert">
          {explain(failure)}
        </p>
      )}
      <SetAside />
      {lesson && (
        <>
          <div class="actions">
            <select
              class="wide-select"
              aria-label={t("lesson.title")}
              value={lesson.outline.name}
              onChange={({ currentTarget }) => {
                chosen.value = currentTarget.value;
              }}
            >
              {answered.map(({ outline: { name, title } }) => (
                <option key={name} value={name}>
                  {t("teaching.marking.lesson", {
                    title: title[language.value],
                    count: count(name),
                  })}
                </option>
              ))}
            </select>
            <button
              type="button"
              class="button primary"
              disabled={replays.status.value === "working"}
              onClick={() => saving.ask(lesson)}
            >
              {t("teaching.marking.csv")}
            </button>
          </div>
          <Replays />
          <Results lesson={lesson} />
        </>
      )}
    </div>
  );
}

function Replays() {
  const withCode = pending.value.filter(({ hasCode }) => hasCode).length;
  const [words, label, press] =
    replays.status.value === "working"
      ? [t("teaching.replay.working"), t("teaching.replay.stop"), replays.cancel]
      : pending.value.length > withCode
        ? [t("teaching.replay.stopped"), t("lesson.continue"), () => replay()]
        : withCode
          ? [
              t("teaching.replay.code", { count: withCode }),
              t("teaching.replay.run_code"),
              () => replay("with code"),
            ]
          : [t("teaching.replay.done")];
  return (
    <div class={css.replays}>
      <p role="status">{words}</p>
      {replays.status.value === "working" && (
        <progress aria-label={t("lesson.checking")} value={replays.progress.value ?? 0} />
      )}
      {label && (
        <button key={label} type="button" class="button small" onClick={press}>
          {label}
        </button>
      )}
    </div>
  );
}

function SetAside() {
  const { counted, doubled } = sorted.value;
  const orphans = counted.filter(({ lesson }) => !lessons.value.has(lesson));
  const listed = [
    ...unreadable.value.map(({ file, error }) => [file, explain(error)]),
    ...doubled.map(({ sheet, of }) => [sheet.file, t("teaching.sheet.doubled", { file: of.file })]),
    ...orphans.map(({ file }) => [file, t("teaching.sheet.no_lesson")]),
  ];
  if (!listed.length) return null;
  return (
    <details open class={css.aside}>
      <summary>{t("teaching.marking.aside", { count: listed.length })}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul tabIndex={0}>
        {listed.map(([file, why], i) => (
          <li key={i}>
            <b>{file}</b> {why}
          </li>
        ))}
      </ul>
    </details>
  );
}
