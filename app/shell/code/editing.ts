/** Which text is in the editor. Opening one never runs it. */
import { signal } from "@preact/signals";
import { loadJson } from "../../engine/assets";
import { currentLab, type Slot, type Starter } from "../lab";
import { isFramed } from "../page";
import { type Draft, draftsOf, openDraft, saveDraft } from "./stored-code";

export const GIVEN = "given ";

/** Null while the editor is closed. */
export const draft = signal<Draft | null>((isFramed ? null : openDraft.read()) ?? null);
draft.subscribe((now) => {
  const kept = now?.slot === "task" ? null : now;
  if (!isFramed && (kept || openDraft.read())) openDraft.write(kept);
});
/** The lesson's coding challenge, while one is on show. Its draft's slot is "task". */
export const task = signal<{ keep(text: string): void; submit(): void } | undefined>(undefined);

export function slotNamed(name: string): Slot | undefined {
  return currentLab.value.slots?.[name];
}

/** Four characters that tell one text from another, for the eye. */
export function tagOf(text: string): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash, 31) + text.charCodeAt(i);
  return ((hash >>> 0) % 36 ** 4).toString(36).padStart(4, "0");
}

export function edit(text: string): void {
  if (!draft.value || draft.value.text === text) return;
  draft.value = { ...draft.value, text };
  if (draft.value.slot === "task") task.value?.keep(text);
  else saveDraft(draft.value);
}

/** So that Edit finds the reader's later changes to the code that is in force. */
export function noteRun(text: string): void {
  if (draft.value?.text !== text) return;
  draft.value = { ...draft.value, ran: text };
  saveDraft(draft.value);
}

/** Opens on the code that is in force, or else on working code for what is on show. */
export async function openSlot(name: string): Promise<void> {
  const slot = slotNamed(name) as Slot;
  slot.beforeEdit?.();
  if (slot.inForce()) openText(name, slot.inForce(), "or its edit");
  else await openStarter(name, slot.starters()[0]);
}

/** With the reader's edit of it, if they have made one. */
export async function openStarter(slot: string, starter: Starter): Promise<void> {
  const { name } = starter;
  const original = await textOf(starter);
  const edited = draftsOf(slot).find((other) => other.name === name);
  draft.value = { slot, name, text: original, ...edited, original };
}

export function openText(slot: string, text: string, edited?: "or its edit"): void {
  const known = [
    ...(draft.peek()?.slot === slot ? [draft.peek() as Draft] : []),
    ...draftsOf(slot),
  ];
  const found =
    known.find((one) => edited && one.ran === text) ?? known.find((one) => one.text === text);
  // A name of its own, so that editing it overwrites no earlier edit of the same code.
  let name = GIVEN + tagOf(text);
  while (known.some((one) => one.name === name)) name += "′";
  draft.value = found ?? { slot, name, original: text, text };
}

async function textOf({ name, values = {}, text }: Starter): Promise<string> {
  if (text) return text();
  const starters = await loadJson<Record<string, string>>("starters.json");
  return starters[name].replace(/\$(\w+)/g, (_, key) => String(values[key]));
}
