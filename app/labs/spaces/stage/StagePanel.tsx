import type { ComponentChildren, HTMLAttributes } from "preact";
import { t } from "../../../shell/i18n";
import { classes } from "../../../views/classes";
import { Timeline } from "../curve/Timeline";
import { closeView, view } from "./open-view";
import * as css from "./StagePanel.module.css";

interface Props {
  title: string;
  subtitle: string;
  /** How to work the view, which a saved figure leaves out. */
  hint?: string;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function StagePanel({ title, subtitle, hint, controls, children }: Props) {
  return (
    <section
      class={classes("panel", css.stage)}
      data-view={view.value}
      data-keeps-subtitle
      aria-labelledby="stage-title"
      tabIndex={-1}
      onKeyDown={(event) => event.code === "Escape" && closeView()}
    >
      <h2 id="stage-title">{title}</h2>
      <div class={css.controls}>
        {controls}
        <button type="button" class="button small" onClick={closeView}>
          {t("stage.back")}
        </button>
      </div>
      <p class={classes("subtitle", css.subtitle)}>
        {subtitle} <span class="screen-only">{hint}</span>
      </p>
      <div class={css.body}>{children}</div>
    </section>
  );
}

export function StageTimeline() {
  return <Timeline class={css.timeline} />;
}

/** What a view has come to, in a line at its foot. */
export function Finding(props: HTMLAttributes<HTMLParagraphElement>) {
  return <p class={css.finding} {...props} />;
}
