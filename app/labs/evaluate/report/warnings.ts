import { t } from "../../../shell/i18n";
import { distinctNames } from "../../../views/names";
import type { Warning } from "./parts";
import type { Column } from "./state";

export function warningsOf({ parts }: Column): Warning[] {
  const count = [parts.probe, parts.control].filter((part) => part && !part.converged).length;
  const stopped: Warning[] = count ? [{ key: "not_converged", values: { count, first: [] } }] : [];
  return [...(parts.checks?.warnings ?? []), ...stopped];
}

/** The reader counts rows and columns from 1. */
export function worded({ key, values: { count, first } }: Warning, classes: string[]): string {
  const names =
    key === "tiny_classes"
      ? distinctNames(
          first.map((label) => classes[label]),
          24,
        )
      : first.map((place) => place + 1);
  const which = [...names, ...(count > first.length ? ["…"] : [])].join(", ");
  return t(`evaluate.warning.${key}`, { count, which });
}
