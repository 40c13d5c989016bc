import { useEffect } from "preact/hooks";
import { t } from "../../../../shell/i18n";
import { Icon } from "../../../../views/Icon";
import { beginAction, canRedo, canUndo } from "../../model/history";
import { redo, undo } from "../../model/undo";
import { letGo } from "./gestures";

const MOVES = [
  { name: "undo", label: "common.undo", keys: "Ctrl+Z", can: canUndo, act: undo },
  { name: "redo", label: "history.redo", keys: "Ctrl+Shift+Z", can: canRedo, act: redo },
] as const;

function make({ act }: (typeof MOVES)[number]): void {
  letGo();
  act();
}

/** Unlike a disabled button, these keep the focus when their last use is made. */
export function UndoButtons() {
  return (
    <>
      {MOVES.map((move) => (
        <button
          key={move.name}
          type="button"
          class="button small"
          title={`${t(move.label)} (${move.keys})`}
          aria-label={t(move.label)}
          aria-disabled={!move.can.value}
          onClick={() => make(move)}
        >
          <Icon name={move.name} />
        </button>
      ))}
    </>
  );
}

/** A field that is typed in has an undo of its own. */
const TYPED_IN = "input[type=text], input[type=number], textarea, [contenteditable], dialog";

let lastKey = "";

function onKey(event: KeyboardEvent): void {
  // A row of arrow keys moves one thing, as a drag does.
  const goesOn = event.repeat || [lastKey, event.key].every((key) => key?.startsWith("Arrow"));
  if (event.key !== "Shift") lastKey = event.key;
  if (!goesOn && event.key !== "Shift") beginAction();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const move = { KeyZ: MOVES[Number(event.shiftKey)], KeyY: event.ctrlKey && MOVES[1] }[event.code];
  if (!move || (event.target as Element).closest(TYPED_IN)) return;
  event.preventDefault();
  make(move);
}

/** Ctrl+Z and Ctrl+Shift+Z, wherever the focus is. Each press begins what one Undo takes back. */
export function useUndoKeys(): void {
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    // A screen reader may click or choose with no pointer going down.
    for (const type of ["pointerdown", "click", "change"])
      addEventListener(type, beginAction, options);
    addEventListener("keydown", onKey, options);
    return () => stop.abort();
  }, []);
}
