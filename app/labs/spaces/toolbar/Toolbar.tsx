import { shows } from "../../../shell/page";
import { Transport } from "../../../views/Transport";
import { RunStatus } from "../cards/RunStatus";
import { newWeights, stepOnce } from "../model/actions";
import { busy, settings } from "../model/state";
import { sweepUnderWay, trainOrPause } from "../stage/sweeps/sweep";
import { DataChoice } from "./DataChoice";
import { HandMadeChoice, MapChoice } from "./MapChoice";
import { NetControls } from "./NetControls";
import { SettingsForm } from "./SettingsForm";
import * as css from "./Toolbar.module.css";

export function Toolbar() {
  return (
    <div class={`toolbar ${css.toolbar}`}>
      {shows("data") && <DataChoice />}
      {shows("map") && <MapChoice />}
      {shows("map") && settings.value.map !== "net" ? <HandMadeChoice /> : <NetControls />}
      <Transport
        class={css.transport}
        busy={sweepUnderWay.value?.running ?? busy.value}
        status={<RunStatus />}
        onTrain={trainOrPause}
        onStep={stepOnce}
        onNewWeights={newWeights}
      >
        <SettingsForm />
      </Transport>
    </div>
  );
}
