/** The choice of φ: first its kind, and then which of the hand-made maps. */
import { SPACES } from "../../../generated/settings";
import { t } from "../../../shell/i18n";
import { Segments } from "../../../views/Segments";
import { showPlotsSoon } from "../../../views/scrolling";
import { change } from "../model/actions";
import { type Settings, trainedCode } from "../model/document/settings";
import { settings } from "../model/state";
import { mapName } from "../plots/map-names";
import * as css from "./Toolbar.module.css";

const HAND_MADE = SPACES.settings.map.choices.filter((map) => map !== "net");

/** So that a look at the net and back returns to the same map. */
let lastHandMade: Settings["map"] = HAND_MADE[0];

function choose(wanted: Partial<Settings>): void {
  change(wanted);
  showPlotsSoon(".toolbar");
}

export function MapChoice() {
  const { map, architecture } = settings.value;
  if (map !== "net" && map !== "code") lastHandMade = map;
  return (
    <div class={`choice ${css.map}`}>
      <span aria-hidden="true">{t("spaces.map")}</span>
      <Segments<"hand-made" | Settings["architecture"]>
        label={t("spaces.map")}
        options={[
          { value: "hand-made", label: t("screen.hand_made") },
          ...SPACES.settings.architecture.choices.map((value) => ({
            value,
            label: mapName({ map: "net", architecture: value }),
          })),
        ]}
        value={map === "net" ? architecture : trainedCode(settings.value) ? "" : "hand-made"}
        onChange={(kind) =>
          choose(kind === "hand-made" ? { map: lastHandMade } : { map: "net", architecture: kind })
        }
      />
    </div>
  );
}

export function HandMadeChoice() {
  const label = t(trainedCode(settings.value) ? "screen.other_map" : "screen.hand_made_map");
  return (
    <div class={`choice ${css.handMade}`}>
      <span aria-hidden="true">{label}</span>
      <Segments
        label={label}
        options={HAND_MADE.filter((map) => map !== "code" || settings.value.phi).map((value) => ({
          value,
          label: t(`spaces.map.${value}`),
        }))}
        value={settings.value.map}
        onChange={(map) => choose({ map })}
      />
    </div>
  );
}
