import { creditOf } from "../../runs/names";
import { t } from "../../shell/i18n";
import { Code } from "../../views/Code";
import { ExportButton } from "../../views/export/ExportButton";
import type { Figure } from "../../views/picture/figures";
import { ReferenceButtons } from "../../views/ReferenceButtons";
import { say } from "./experiments/words";
import { sourceName } from "./model/names";
import { settings } from "./model/state";
import { reportExports } from "./report/exports";
import { ofSide } from "./report/Figure";
import { reportFormulas } from "./report/formulas";
import { columns } from "./report/state";
import { VIEWS } from "./views";

/** Under a picture: whose representation it shows, or which experiment. */
function caption({ slug }: Figure): string[] {
  const { view, experiment, pictured } = settings.value;
  if (VIEWS[view].standalone) return [say(experiment, "name")];
  const names = columns.value.map(({ source }, side) => ofSide(side, sourceName(source)));
  // The projections are of one of the two.
  const isOfOne = view === "pictures" && slug !== "scoreboard" && names.length > 1;
  return isOfOne ? [names[pictured === "versus" ? 1 : 0]] : names;
}

export function References() {
  const { view, source, experiment } = settings.value;
  const data = creditOf(VIEWS[view].standalone ? {} : settings.value);
  const hasReport = !VIEWS[view].standalone;
  return (
    <>
      <ReferenceButtons
        formulas={[
          ...(VIEWS[view].formulas?.() ?? []),
          ...(hasReport ? reportFormulas() : []),
          data,
        ]}
        subject={t(`evaluate.view.${view}`)}
      >
        <Code name={`evaluate.${view === "experiments" ? `${view}.${experiment}` : view}`} />
        {hasReport && (source === "pca" || source === "hog") && (
          <Code name={`evaluate.${source}`} />
        )}
      </ReferenceButtons>
      <ExportButton
        stem={() => `unfold-${view}-${hasReport ? source : experiment}`}
        caption={caption}
        kinds={hasReport ? [...reportExports(), ...(VIEWS[view].exports?.() ?? [])] : undefined}
      />
    </>
  );
}
