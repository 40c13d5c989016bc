/** Downloading a file, and the way round for a frame that forbids it without a word. */
import "./export.css";
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { explain, t } from "../../shell/i18n";
import { isFramed } from "../../shell/page";
import { saveFile } from "../../shell/save-file";

interface Saved {
  name: string;
  url: string;
  /** Null for a PNG. */
  text: string | null;
}

/** `save` downloads the file that it is told how to make, and `outcome` is what to show for it. */
export function useSaving() {
  const saved = useSignal<Saved | null>(null);
  const failure = useSignal<unknown>(null);
  const url = saved.value?.url;
  useEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url]);

  async function save(make: () => Promise<File>): Promise<void> {
    failure.value = null;
    try {
      const file = await make();
      const text = file.type === "image/png" ? null : await file.text();
      saved.value = { name: file.name, url: URL.createObjectURL(file), text };
      saveFile(file.name, file);
    } catch (error) {
      failure.value = error;
    }
  }

  const outcome =
    failure.value !== null ? (
      <p class="error" role="alert">
        {explain(failure.value)}
      </p>
    ) : (
      saved.value && <WayRound key={url} {...saved.value} />
    );
  return { save, outcome };
}

function WayRound({ name, url, text }: Saved) {
  const ref = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => ref.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <details class="way-round" ref={ref} open={isFramed}>
      <summary>{t("export.no_download")}</summary>
      <p class="note">{t(text === null ? "export.copy_picture" : "export.copy_text", { name })}</p>
      {text === null ? (
        <img src={url} alt={name} />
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
