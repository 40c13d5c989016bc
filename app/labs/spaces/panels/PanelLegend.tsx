import { t } from "../../../shell/i18n";
import { Legend, LineSwatch, Swatch } from "../../../views/plane/Legend";
import { printedFrame, settings } from "../model/state";
import { shortClassName } from "../plots/class-names";
import { ClassEntry } from "../plots/Labels";

export function PanelLegend({ line }: { line: string | null }) {
  const classes = printedFrame.value?.classes ?? [];
  return (
    <Legend>
      {classes.map((name, label) => (
        <ClassEntry key={name} label={label} name={name} short={shortClassName(label)} />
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
