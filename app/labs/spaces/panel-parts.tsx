/** What the two panels have in common. */

import type { ComponentChildren } from "preact";
import { covered } from "../../lessons/cover";
import { t } from "../../shell/i18n";
import { Legend, LineSwatch, Swatch } from "../../views/Legend";
import { distinctNames } from "../../views/names";
import { withMinus } from "../../views/numbers";
import type { Layout } from "../../views/plane/layout";
import type { Position } from "../../views/plane/marks";
import { palette } from "../../views/plane/palette";
import type { Options } from "./scenes";
import { ringedRow, visibleRows } from "./selection";
import { frame, settings } from "./state";

export function sceneOptions(): Options {
  const grid = settings.value.grid === 1;
  return {
    rows: visibleRows.value,
    ringed: ringedRow.value,
    grid,
    mistakes: !covered.value,
    palette: palette.value,
  };
}

export function className(label: number): string {
  const name = frame.value?.classes[label] ?? "";
  return name === "-1" ? withMinus(name) : name;
}

/** For a legend, where a long name is cut short. */
export function shortClassName(label: number): string {
  return distinctNames(
    (frame.value?.classes ?? []).map((_, k) => className(k)),
    16,
  )[label];
}

export function PanelLegend({ line }: { line: string | null }) {
  const classes = frame.value?.classes ?? [];
  return (
    <Legend>
      {classes.map((name, label) => (
        <li key={name} class="class-name" title={name}>
          <Swatch label={label} />
          <span>{shortClassName(label)}</span>
        </li>
      ))}
      <li>
        <Swatch label={1} look="wrong" />
        {t("common.legend.wrong")}
      </li>
      {settings.value.show_test === 1 && (
        <li>
          <Swatch label={1} look="hollow" />
          {t("spaces.test")}
        </li>
      )}
      {line && (
        <li>
          <LineSwatch />
          {line}
        </li>
      )}
    </Legend>
  );
}

interface CaptionProps {
  layout: Layout;
  /** The ringed point, which the caption keeps clear of. */
  at: Position;
  children: ComponentChildren;
}

export function PointCaption({ layout, at, children }: CaptionProps) {
  const low = layout.toPixel(at)[1] > layout.top + 0.75 * layout.height;
  return <p class={low ? "caption top" : "caption bottom"}>{children}</p>;
}
