import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { Arrival } from "../../views/Arrival";
import { Segments } from "../../views/Segments";
import { onPhone } from "../../views/screen";
import { Cloud } from "./Cloud";
import { Collapse } from "./Collapse";
import { Decoder } from "./Decoder";
import { Inputs } from "./Inputs";
import { Pad } from "./Pad";
import { Scoreboard } from "./Scoreboard";
import { catchUp, change, failure, frame, settings } from "./state";
import { Toolbar } from "./Toolbar";
import { TrainingCard } from "./TrainingCard";

const VIEWS = { input: Inputs, collapse: Collapse, decoder: Decoder, draw: Pad };

export function Images() {
  if (failure.value && !frame.value) return <Arrival failure={failure.value} onRetry={catchUp} />;
  return (
    <div class="lab images" data-step={frame.value?.step}>
      <Toolbar />
      <div class="figures">
        {/* On a phone the cloud is first, or the other panel would push it out of sight as it grows. */}
        {onPhone.value && <Cloud />}
        <Workbench />
        {!onPhone.value && <Cloud />}
      </div>
      {(shows("scoreboard") || shows("training")) && (
        <div class="cards">
          {shows("scoreboard") && <Scoreboard />}
          {shows("training") && <TrainingCard />}
        </div>
      )}
    </div>
  );
}

function Workbench() {
  const { view } = settings.value;
  const View = VIEWS[view];
  const names = (Object.keys(VIEWS) as (typeof view)[]).filter(
    (name) => name !== "draw" || shows("draw"),
  );
  return (
    <section class="panel workbench" aria-labelledby="workbench-title">
      <h2 id="workbench-title">{t(`images.view.title.${view}`)}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so keys must reach it */}
      <div class="workbench-body" tabIndex={0}>
        <View />
      </div>
      <Segments
        label={t("images.views")}
        options={names.map((value) => ({ value, label: t(`images.view.name.${value}`) }))}
        value={view}
        onChange={(view) => change({ view })}
      />
    </section>
  );
}
