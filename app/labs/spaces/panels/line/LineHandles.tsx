import { t } from "../../../../shell/i18n";
import { classes } from "../../../../views/classes";
import { focusSoon } from "../../../../views/focus";
import { Handle } from "../../../../views/plane/Handle";
import type { Layout } from "../../../../views/plane/layout";
import { dragging } from "../../model/state";
import { handleEnds, moveEnd, slideThrough } from "./dragging";
import { mix } from "./geometry";
import * as css from "./Line.module.css";

/** On a phone, this also scrolls to the line. */
export function focusLine(): void {
  focusSoon(`:has(> .${css.slide})`);
}

export function LineHandles({ layout }: { layout: Layout }) {
  const ends = handleEnds();
  const onHold = (held: boolean) => {
    dragging.value = held;
  };
  return (
    <>
      <Handle
        layout={layout}
        at={mix(ends, 0.5)}
        label={t("line.slide")}
        onMove={(to) => slideThrough(layout, to)}
        onHold={onHold}
      >
        <span class={classes("knob screen-only", css.slide)} />
      </Handle>
      {ends.map((at, end) => (
        <Handle
          key={end}
          layout={layout}
          at={at}
          label={t("line.turn", { end: end + 1 })}
          onMove={(to) => moveEnd(layout, end, to)}
          onHold={onHold}
        >
          <span class="knob screen-only" />
        </Handle>
      ))}
    </>
  );
}
