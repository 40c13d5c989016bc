/** What the reader knows the classes as. */
import { distinctNames } from "../../../views/names";
import { withMinus } from "../../../views/numbers";
import { printedFrame } from "../model/state";

export function className(label: number): string {
  const name = printedFrame.value?.classes[label] ?? "";
  return name === "-1" ? withMinus(name) : name;
}

/** For a legend, where a long name is cut short. */
export function shortClassName(label: number): string {
  return distinctNames(
    (printedFrame.value?.classes ?? []).map((_, k) => className(k)),
    16,
  )[label];
}
