import { t } from "../../../shell/i18n";
import { Counts } from "./Counts";
import { Figure } from "./Figure";
import { BOARD, stated } from "./scores";
import { columns } from "./state";

export function Clusters() {
  return (
    <>
      {columns.value.map((column, side) => {
        const clusters = column.parts.clustering?.table;
        const scores = BOARD.clustering.map((name) => stated(column, name));
        return (
          <Figure
            key={side}
            name="clusters"
            side={side}
            title={t("evaluate.clusters")}
            subtitle={t("evaluate.clusters.note")}
          >
            <Counts
              side={side}
              counts={clusters?.[0].map((_, label) => clusters.map((cluster) => cluster[label]))}
              across={{
                title: t("evaluate.axis.cluster"),
                names: clusters?.map((_, i) => `${i + 1}`),
              }}
              description={`${t("evaluate.clusters")}. ${scores.join(", ")}`}
            />
          </Figure>
        );
      })}
    </>
  );
}
