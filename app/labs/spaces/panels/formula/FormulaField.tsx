import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Problem } from "../../../../engine/problem";
import { Query } from "../../../../engine/query";
import { spaces } from "../../../../generated/py/labs/spaces/jobs";
import { SPACES } from "../../../../generated/settings";
import { explain } from "../../../../shell/i18n";
import { typingFields } from "../../../../shell/typing";
import { bringIntoBox } from "../../../../views/scrolling";
import { change } from "../../model/actions";
import { DEFAULTS } from "../../model/document/settings";
import { refusedText, settings } from "../../model/state";
import { discards } from "./drafts";
import * as css from "./Formula.module.css";

const PAUSE_MS = 450;
/** Nearly every formula is one of these on its way to being typed, so they wait for Enter. */
const INCOMPLETE = ["formula.empty", "formula.unfinished", "formula.unpaired"];

interface Fault {
  text: string;
  error: unknown;
}

interface Typed {
  name: "z1" | "z2";
  text: string;
  finished: boolean;
}

async function faultIn({ name, text }: Typed): Promise<Fault | null> {
  try {
    // A link counts some characters twice where Python counts them once.
    const limit = SPACES.settings[name].max_length;
    if (text.length > limit) throw new Problem("formula.too_long", { limit });
    await spaces.typed_source({ z1: DEFAULTS.z1, z2: DEFAULTS.z2, [name]: text });
    return null;
  } catch (error) {
    return { text, error };
  }
}

function isIncomplete(fault: Fault | null): boolean {
  return fault?.error instanceof Problem && INCOMPLETE.includes(fault.error.key);
}

/** One coordinate of φ. The picture follows the typing, and keeps the last formula that read. */
export function FormulaField({ name, label }: { name: Typed["name"]; label: string }) {
  const id = useId();
  const value = settings.value[name];
  const draft = useSignal(value);
  const fault = useSignal<Fault | null>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const check = useMemo(() => {
    const onAnswer = (found: Fault | null, { text, finished }: Typed) => {
      fault.value = !finished && isIncomplete(found) ? null : found;
      if (!found) change({ [name]: text });
    };
    return new Query(faultIn, { onAnswer });
  }, []);
  // For more typing, a formula from elsewhere, or leaving the editor.
  const stopChecking = () => {
    clearTimeout(pause.current);
    check.cancel();
  };
  useLayoutEffect(() => {
    const refused = value === DEFAULTS[name] ? refusedText.get(name) : undefined;
    refusedText.delete(name);
    draft.value = refused?.text ?? value;
    fault.value = refused ?? null;
    return stopChecking;
  }, [value, discards.value]);

  // On a phone, the message may open under the keyboard or the Train bar.
  useLayoutEffect(() => {
    if (document.activeElement?.id !== id) return;
    bringIntoBox(document.getElementById(`${id}-fault`));
  }, [fault.value]);

  const submit = (finished: boolean) => {
    stopChecking();
    check.ask({ name, text: draft.value, finished });
  };
  useLayoutEffect(() => {
    const accept = async () => {
      if (draft.value === value) return true;
      submit(true);
      return !(await check.settled());
    };
    typingFields.add(accept);
    return () => void typingFields.delete(accept);
  }, [value]);
  const type = (text: string, composing = false) => {
    stopChecking();
    draft.value = text;
    // A syllable that is still being composed is no formula yet, and no fault either.
    if (!composing) pause.current = setTimeout(() => submit(false), PAUSE_MS);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    // Safari ends a composition before its Enter arrives, and marks that key with 229 alone.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Enter") submit(true);
    if (event.key === "Escape") {
      type(value);
      fault.value = null;
    }
  };
  return (
    <div class={css.field}>
      <label for={id}>{label} =</label>
      <input
        id={id}
        type="text"
        name={name}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="done"
        value={draft.value}
        aria-invalid={fault.value !== null}
        aria-describedby={fault.value ? `${id}-fault` : undefined}
        onInput={(event) => type(event.currentTarget.value, event.isComposing)}
        onCompositionEnd={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => draft.value !== value && submit(true)}
      />
      {fault.value && (
        <p class={css.fault} id={`${id}-fault`} role="alert">
          <Place {...fault.value} />
          {explain(fault.value.error)}
        </p>
      )}
    </div>
  );
}

function Place({ text, error }: Fault) {
  if (!(error instanceof Problem && "position" in error.values)) return null;
  const characters = Array.from(text);
  const start = Number(error.values.position);
  const isName = error.key === "formula.unknown_name";
  const end = start + (isName ? String(error.values.name).length : 1);
  return (
    <code>
      {characters.slice(0, start).join("")}
      <mark>{characters.slice(start, end).join("") || " "}</mark>
      {characters.slice(end).join("")}
    </code>
  );
}
