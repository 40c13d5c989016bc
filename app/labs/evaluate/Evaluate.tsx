import { EVALUATE } from "../../generated/settings";
import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { Segments } from "../../views/Segments";
import { change, settings } from "./state";
import { Toolbar } from "./Toolbar";
import { VIEWS } from "./views";

export function Evaluate() {
  const { view } = settings.value;
  const Figures = VIEWS[view]?.Figures;
  return (
    <div class="lab evaluate" data-view={view}>
      <Toolbar />
      <div class="middle">
        {shows("views") && (
          <Segments
            label={t("evaluate.setting.view")}
            options={EVALUATE.settings.view.choices.map((value) => ({
              value,
              label: t(`evaluate.view.${value}`),
            }))}
            value={view}
            onChange={(view) => change({ view })}
          />
        )}
        <div class="figures">{Figures && <Figures />}</div>
      </div>
    </div>
  );
}

export function Caption() {
  const Words = VIEWS[settings.value.view]?.Caption;
  return Words ? <Words /> : null;
}
