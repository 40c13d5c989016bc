/** The reader's Python, as the first of a lab's figures. */
import { useEffect, useId, useRef } from "preact/hooks";
import { Problem } from "../../engine/problem";
import { LIMITS, printed, sandboxIsStarting } from "../../engine/sandbox";
import {
  draft,
  edit,
  GIVEN,
  openSlot,
  openStarter,
  slotNamed,
  task,
} from "../../shell/code/editing";
import { fault, isStuck, runCode, stopCode, trials, waiting } from "../../shell/code/running";
import { type Draft, draftsOf } from "../../shell/code/stored-code";
import { explain, type Key, t } from "../../shell/i18n";
import { currentLab, type Slot } from "../../shell/lab";
import { notifyOf } from "../../shell/notices";
import { classes } from "../classes";
import { CloseButton } from "../Dialog";
import { focusSoon } from "../focus";
import { Segments } from "../Segments";
import { bringIntoView } from "../scrolling";
import * as css from "./CodeEditor.module.css";
import { Text } from "./Text";

function isEditing(): boolean {
  return !!draft.value && (draft.value.slot === "task" || !!slotNamed(draft.value.slot));
}

/** For the element that holds the editor and the figures. */
export function besideEditor(): string | false {
  return isEditing() && css.beside;
}

function run(): void {
  const { slot, text } = draft.value as Draft;
  if (slot === "task") task.value?.submit();
  else runCode(slot, text).catch(() => {}); // the editor shows the fault
}

function close(): void {
  draft.value = null;
  focusSoon(".opens-code");
}

export function CodeEditor() {
  const shown = draft.value;
  return shown && isEditing() ? <Editor shown={shown} slot={slotNamed(shown.slot)} /> : null;
}

function Editor({ shown, slot }: { shown: Draft; slot?: Slot }) {
  const [box, status] = [useRef<HTMLElement>(null), useId()];
  const isTask = shown.slot === "task";
  useEffect(() => {
    if (isTask || !box.current) return;
    bringIntoView(box.current);
    box.current.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    // A fault and its output belong to the text that was run.
    if (fault.peek()?.text !== shown.text) [fault.value, printed.value] = [null, ""];
  }, [shown.slot, shown.name]);
  const error = fault.value?.error;
  const { line = 0, slot: where } = error instanceof Problem ? error.values : {};
  const isMarked = fault.value?.text === shown.text && where === shown.slot;
  const title = t(`code.slot.${shown.slot}` as Key);
  const reset = () => {
    edit(shown.original);
    fault.value = null;
    slot?.withdraw(shown.name);
  };
  return (
    <section
      ref={box}
      class={classes("panel", css.editor)}
      aria-label={t("code.editor")}
      data-look="editor"
      tabIndex={-1}
    >
      <div class={css.head}>
        <Slots name={shown.slot} title={title} />
        {slot && <Starters shown={shown} slot={slot} />}
        {!isTask && <CloseButton label={t("code.close")} onClick={close} />}
      </div>
      <Text
        key={shown.slot + shown.name}
        text={shown.text}
        line={isMarked ? Number(line) : 0}
        label={title}
        describedBy={status}
        onRun={run}
      />
      <div class={css.foot}>
        <button type="button" class="button small primary" onClick={run}>
          {t("code.run")}
        </button>
        <button
          type="button"
          class="button small"
          disabled={trials.status.value !== "working" && !isStuck.value}
          onClick={stopCode}
        >
          {t("code.stop")}
        </button>
        <button type="button" class="button small" onClick={reset}>
          {t("code.reset")}
        </button>
        <p class={classes("note", css.keys)}>{t("code.keys")}</p>
      </div>
      <p id={status} class={classes(error ? "error" : "note", css.status)} role="status">
        {error ? explain(error) : standing(shown, slot)}
      </p>
      {printed.value && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
        <pre class={css.printed} tabIndex={0} role="log" aria-label={t("code.printed")}>
          {printed.value.slice(0, LIMITS.printed)}
          {printed.value.length > LIMITS.printed && `\n${t("code.cut", LIMITS)}`}
        </pre>
      )}
    </section>
  );
}

function standing({ text }: Draft, slot?: Slot): string {
  if (trials.status.value === "working")
    return t(sandboxIsStarting.value ? "code.starting" : "code.running");
  if (waiting.value.includes(text)) return t("code.waits");
  if (!slot) return "";
  if (slot.inForce() !== text) return t("code.not_run");
  return t(slot.isOnShow?.() === false ? "code.not_shown" : "code.in_force");
}

function Slots({ name, title }: { name: string; title: string }) {
  const names = Object.keys(currentLab.value.slots ?? {});
  const hasChoice = names.length > 1 && names.includes(name) && slotNamed(name)?.starters().length;
  if (!hasChoice) return <h2>{title}</h2>;
  return (
    <Segments
      label={t("code.editor")}
      options={names.map((value) => ({ value, label: t(`code.slot.${value}` as Key) }))}
      value={name}
      onChange={(other) => openSlot(other).catch(notifyOf)}
    />
  );
}

/** Each keeps its own edit, so choosing another loses nothing. */
function Starters({ shown, slot }: { shown: Draft; slot: Slot }) {
  const starters = slot.starters();
  if (starters.length < 2) return null;
  const edited = draftsOf(shown.slot);
  const others = [shown, ...edited.filter(({ name }) => name !== shown.name)].filter(
    ({ name }) => !starters.some((starter) => starter.name === name),
  );
  const choose = (name: string) => {
    const starter = starters.find((one) => one.name === name);
    if (starter) openStarter(shown.slot, starter).catch(notifyOf);
    else draft.value = others.find((one) => one.name === name) ?? shown;
  };
  return (
    <select
      aria-label={t("code.start_from")}
      value={shown.name}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {others.map(({ name }) => (
        <option key={name} value={name}>
          {t("code.version", { tag: name.replace(GIVEN, "") })}
        </option>
      ))}
      {starters.map(({ name, label }) => (
        <option key={name} value={name}>
          {edited.some((one) => one.name === name) ? t("code.edited", { label }) : label}
        </option>
      ))}
    </select>
  );
}
