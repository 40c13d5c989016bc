/** The panel beside the cloud, which shows one view of the run at a time. */
import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { Segments } from "../../../views/Segments";
import { stacked } from "../../../views/screen";
import { change, imageSet, settings } from "../model/state";
import { Augment } from "./Augment";
import { Collapse } from "./Collapse";
import { Decoder } from "./Decoder";
import { Inputs } from "./Inputs";
import { Pad } from "./Pad";
import * as css from "./Workbench.module.css";

const VIEWS = { input: Inputs, augment: Augment, collapse: Collapse, decoder: Decoder, draw: Pad };

export function Workbench() {
  const { view } = settings.value;
  const View = VIEWS[view];
  const names = (Object.keys(VIEWS) as (typeof view)[]).filter((name) =>
    name === "draw"
      ? shows("draw") && imageSet.value.drawable
      : name !== "augment" || shows("settings"),
  );
  const tabs = (
    <Segments
      class="screen-only"
      label={t("images.views")}
      options={names.map((value) => ({ value, label: t(`images.view.name.${value}`) }))}
      value={view}
      onChange={(view) => change({ view })}
    />
  );
  return (
    <section
      class={`panel ${css.workbench}`}
      data-look="workbench"
      data-figure={view}
      aria-labelledby="workbench-title"
    >
      <h2 id="workbench-title">{t(`images.view.title.${view}`)}</h2>
      {/* Where each view has its own height, tabs beneath it would move from under the finger. */}
      {stacked.value && tabs}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so keys must reach it */}
      <div class={css.body} tabIndex={0}>
        <View />
      </div>
      {!stacked.value && tabs}
    </section>
  );
}
