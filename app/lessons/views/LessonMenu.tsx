import type { Signal } from "@preact/signals";
import { listedNumbers, listedTitle } from "../current-step";

export function LessonMenu({ label, chosen }: { label: string; chosen: Signal<number> }) {
  return (
    <select
      class="wide-select"
      aria-label={label}
      value={chosen.value}
      onChange={({ currentTarget }) => (chosen.value = Number(currentTarget.value))}
    >
      {listedNumbers.value.map((number) => (
        <option key={number} value={number}>
          {listedTitle(number)}
        </option>
      ))}
    </select>
  );
}
