/** Downloading a file, and a fallback for a frame that forbids it without a word. */
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { JobOptions } from "../../engine/client";
import { explain, t } from "../../shell/i18n";
import { isFramed } from "../../shell/page";
import { saveFile } from "../../shell/save-file";
import { classes } from "../classes";
import { bringIntoBox } from "../scrolling";
import { useAction } from "../use-query";
import * as css from "./Export.module.css";

/** One that takes long reports the share that is done, and stops at the signal. */
export type MakeFile = (options: Required<JobOptions<number>>) => Promise<File>;
export type Saving = ReturnType<typeof useSaving>;

interface Saved {
  file: File;
  /** Null for a picture or a movie that is not text. */
  text: string | null;
}

async function download(
  make: MakeFile,
  options: Required<JobOptions<number>>,
): Promise<Saved | null> {
  const file = await make(options);
  saveFile(file.name, file);
  if (file.type === "application/octet-stream") return null; // it cannot be copied by hand
  const text = /^(image\/(png|gif)|video)/.test(file.type) ? null : await file.text();
  return { file, text };
}

/** `save` downloads the file that it is told how to make, and `outcome` is what to show for it. */
export function useSaving() {
  const saving = useAction(download);
  const saved = saving.latest.value?.value;
  const share = saving.progress.value;
  const isBusy = saving.status.value === "working";
  const outcome = saving.error.value ? (
    <p class={classes("error", css.sticky)} role="alert">
      {explain(saving.error.value)}
    </p>
  ) : share !== undefined ? (
    <Progress share={share} onCancel={saving.cancel} />
  ) : (
    saved && <CopyByHand key={saved} {...saved} />
  );
  return { save: (make: MakeFile) => isBusy || saving.ask(make), isBusy, outcome };
}

function Progress({ share, onCancel }: { share: number; onCancel(): void }) {
  const ref = useRef<HTMLButtonElement>(null);
  // Cancel takes the keys for as long as it is there.
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    ref.current?.focus();
    return () => before?.focus();
  }, []);
  return (
    <div class={classes(css.progress, css.sticky)}>
      <label>
        {t("movie.making")}
        <progress value={share} />
      </label>
      <button ref={ref} type="button" class="button small" onClick={onCancel}>
        {t("movie.cancel")}
      </button>
    </div>
  );
}

function CopyByHand({ file, text }: Saved) {
  const { name } = file;
  const url = useMemo(() => URL.createObjectURL(file), []);
  useEffect(() => () => URL.revokeObjectURL(url), []);
  const ref = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => bringIntoBox(ref.current), []);
  return (
    <details class={css.fallback} ref={ref} open={isFramed}>
      <summary>{t("export.no_download")}</summary>
      <p class="note">{t(text === null ? "export.copy_picture" : "export.copy_text", { name })}</p>
      {text === null ? (
        file.type.startsWith("video") ? (
          <video src={url} aria-label={name} controls muted playsInline />
        ) : (
          <img src={url} alt={name} />
        )
      ) : (
        <textarea
          readOnly
          rows={4}
          wrap="off"
          aria-label={name}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </details>
  );
}
