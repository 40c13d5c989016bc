import { useSignalEffect } from "@preact/signals";
import { engineState, restarts, startEngine } from "../engine/client";
import { t } from "../shell/i18n";
import { dismiss, type Notice, notices, notify } from "../shell/notices";
import { classes } from "../views/classes";
import { CloseButton } from "../views/Dialog";
import * as css from "./Status.module.css";

/** A failure to start, and notices. They float above the lab, so that nothing in it moves. */
export function Status() {
  useSignalEffect(() => {
    if (restarts.value) notify(() => t("engine.restarted"));
  });
  return (
    <div class={css.status}>
      <Failure />
      <div role="status">
        {notices.value.map((notice) => (
          <div class={classes("notice", css.floating)} key={notice}>
            <p>{notice()}</p>
            {notice.undo && <UndoButton notice={notice} />}
            <CloseButton onClick={() => dismiss(notice)} />
          </div>
        ))}
      </div>
    </div>
  );
}

function UndoButton({ notice }: { notice: Notice }) {
  const undo = () => {
    dismiss(notice);
    notice.undo?.();
  };
  return (
    <button type="button" class="button small" onClick={undo}>
      {t("common.undo")}
    </button>
  );
}

function Failure() {
  const state = engineState.value;
  if (state.phase !== "failed") return null;
  return (
    <div class={classes("notice failure", css.floating)} role="alert">
      <p>{t(`engine.failed.${state.reason}`)}</p>
      <button type="button" class="button primary" onClick={() => startEngine()}>
        {t("engine.retry")}
      </button>
    </div>
  );
}
