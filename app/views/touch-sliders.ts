// A browser moves a slider as soon as a finger lands on it, even if the finger goes on to scroll the
// page. Many sliders restart training, so the move waits until the touch is a tap or a drag across.

const ACROSS_PX = 6;

interface HeldMove {
  slider: HTMLInputElement;
  x: number;
  y: number;
  before: string;
  wanted?: string;
}

let held: HeldMove | undefined;

function onPointerDown({ target, pointerType, clientX, clientY }: PointerEvent): void {
  const isOnSlider = target instanceof HTMLInputElement && target.type === "range";
  held =
    isOnSlider && pointerType === "touch"
      ? { slider: target, x: clientX, y: clientY, before: target.value }
      : undefined;
}

function holdBack(event: Event): void {
  if (event.target !== held?.slider) return;
  event.stopPropagation();
  if (event.type === "input") held.wanted = held.slider.value;
  held.slider.value = held.before;
}

function onPointerMove({ clientX, clientY }: PointerEvent): void {
  if (held && Math.abs(clientX - held.x) > Math.max(ACROSS_PX, Math.abs(clientY - held.y))) apply();
}

function apply(): void {
  const move = held;
  held = undefined;
  if (move?.wanted === undefined) return;
  move.slider.value = move.wanted;
  move.slider.dispatchEvent(new Event("input", { bubbles: true }));
}

export function keepScrollsOffSliders(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("input", holdBack, true);
  addEventListener("change", holdBack, true);
  addEventListener("pointermove", onPointerMove, true);
  // A scroll ends in `pointercancel` instead, and its move is dropped when the finger lifts.
  addEventListener("pointerup", apply, true);
  for (const type of ["touchend", "touchcancel"]) addEventListener(type, () => (held = undefined));
}
