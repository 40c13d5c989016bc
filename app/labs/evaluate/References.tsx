import { EVALUATE } from "../../generated/settings";
import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { Code } from "../../views/Code";
import { ExportButton } from "../../views/export/ExportButton";
import { ReferenceButtons } from "../../views/ReferenceButtons";
import { pictureFormulas } from "./pictures/formulas";
import { reportExports } from "./report/exports";
import { BOARD, type ScoreName, scoreName } from "./report/scores";
import { settings } from "./state";
import { VIEWS } from "./views";

export function References() {
  const { view, source, k, experiment } = settings.value;
  const shown = EVALUATE.GROUPS.filter((group) => group === view);
  const names = [...new Set([...shown, ...EVALUATE.GROUPS])].flatMap((group): ScoreName[] => [
    ...BOARD[group],
    ...(group === "calibration" ? (["temperature"] as const) : []),
  ]);
  const scores = names.map((name) => ({
    title: scoreName(name),
    formulas: [`evaluate.${name}`],
    note: `${t(`evaluate.score.about.${name}`, { k })} ${t("evaluate.cannot_tell")} ${t(`evaluate.score.blind.${name}`)}`,
  }));
  const difference = {
    title: "A − B",
    formulas: ["evaluate.difference"],
    note: t("evaluate.difference.note"),
  };
  const data = { title: t("images.setting.digits"), formulas: [], note: t("images.credit") };
  const hasReport = !VIEWS[view].standalone;
  return (
    <>
      <ReferenceButtons
        formulas={[...(view === "pictures" ? pictureFormulas() : []), ...scores, difference, data]}
        subject={t(`evaluate.view.${view}`)}
      >
        <Code name={`evaluate.${view === "experiments" ? `${view}.${experiment}` : view}`} />
        {hasReport && (source === "pca" || source === "hog") && (
          <Code name={`evaluate.${source}`} />
        )}
      </ReferenceButtons>
      {shows("export") && hasReport && <ExportButton kinds={reportExports()} />}
    </>
  );
}
