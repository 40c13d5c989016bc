/** The one dialog for tables and embeddings, over whichever lab is showing. */
import { useLayoutEffect } from "preact/hooks";
import { explain, t } from "../../shell/i18n";
import { Dialog } from "../Dialog";
import {
  bringFiles,
  bringText,
  clearDraft,
  closeDialog,
  type Draft,
  destination,
  draft,
  isBusy,
  work,
} from "./draft";
import { FileButton } from "./FileButton";
import { isGuess, noteText } from "./notes";
import * as css from "./OpenDialog.module.css";
import { FirstRows, Roles } from "./Roles";
import type { Destination } from "./upload";

export function OpenDialog() {
  return destination.value && <Opened {...destination.value} />;
}

function Opened({ title, opener, limits, Sources }: Destination<unknown>) {
  // The dialog may be taken away without being closed, which would leave the focus nowhere.
  useLayoutEffect(() => {
    const focus = () => document.querySelector<HTMLElement>(opener)?.focus({ preventScroll: true });
    return () => queueMicrotask(focus);
  }, [opener]);
  const now = draft.value;
  return (
    <Dialog title={t(title)} kind="wide" onClose={closeDialog}>
      <div class={css.files}>
        <Picker multiple={!limits.in_plane} />
        <Sources isEmpty={!now} />
        {now && <Heading {...now} />}
        {work.status.value === "failed" && (
          <p class="notice failure" role="alert">
            {explain(work.error.value)}
          </p>
        )}
        {now?.preview && <Preview {...now} preview={now.preview} />}
      </div>
    </Dialog>
  );
}

/** For a button that is about to leave the page. */
export function focusPicker(): void {
  document.querySelector<HTMLElement>(`.${css.files} button`)?.focus();
}

function Picker({ multiple }: { multiple: boolean }) {
  return (
    <div class="drop-zone">
      <FileButton
        class={draft.value ? "button" : "button primary"}
        label={t(multiple ? "own.pick" : "files.pick")}
        many={multiple ? "files" : undefined}
        onFiles={bringFiles}
      />
      <textarea
        rows={1}
        aria-label={t("files.paste")}
        placeholder={t("files.paste")}
        onInput={(event) => {
          // A phone's keyboard may insert its clipboard with no paste event.
          const field = event.currentTarget;
          if ((event.data?.length ?? 0) < 20) return;
          bringText(field.value);
          field.value = "";
        }}
        onChange={({ currentTarget: field }) => field.value.trim() && bringText(field.value)}
      />
    </div>
  );
}

function Heading({ upload }: Draft) {
  const share = work.progress.value;
  const stop = () => {
    focusPicker();
    clearDraft();
  };
  return (
    <div class={css.heading}>
      <h3>{upload.title() || t("files.pasted")}</h3>
      {isBusy.value && (
        <>
          <progress
            aria-label={t("own.reading")}
            {...(share ? { value: share } : {})}
            key={!share}
          />
          <button type="button" class="button small" onClick={stop}>
            {t("own.cancel")}
          </button>
        </>
      )}
    </div>
  );
}

function Preview(draft: Required<Draft>) {
  const { outcome, columns } = draft.preview;
  const { Summary, Actions } = draft.upload.destination;
  return (
    <>
      <Roles {...draft} />
      {columns.length > 0 && <FirstRows {...draft} />}
      {"key" in outcome ? (
        <p class="notice failure" role="alert">
          {noteText(outcome)}
        </p>
      ) : (
        <>
          <div class={css.account} role="status">
            <Summary {...draft} usable={outcome} />
            {outcome.notes.length > 0 && (
              <ul class={css.notes}>
                {outcome.notes.map((note, i) => (
                  <li key={i}>
                    {isGuess(note) || note.key === "files.left_out" ? (
                      <b>{noteText(note)}</b>
                    ) : (
                      noteText(note)
                    )}
                  </li>
                ))}
              </ul>
            )}
          </div>
          <fieldset class={css.actions} disabled={isBusy.value || work.status.value === "failed"}>
            <Actions {...draft} usable={outcome} />
          </fieldset>
        </>
      )}
    </>
  );
}
