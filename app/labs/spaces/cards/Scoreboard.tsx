import { SPACES } from "../../../generated/settings";
import { isWithheld, unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { classes } from "../../../views/classes";
import { Icon } from "../../../views/Icon";
import { percent } from "../../../views/numbers";
import { change } from "../model/actions";
import { trainedCode } from "../model/document/settings";
import { lacksClasses, printedFrame, settings } from "../model/state";
import { mapName } from "../plots/map-names";
import { bestMaps } from "./best-maps";
import * as css from "./Scoreboard.module.css";

const MAPS = SPACES.settings.map.choices;

export function Scoreboard() {
  const shown = printedFrame.value;
  const board = shown?.scoreboard ?? {};
  const chance = percent(shown?.chance, 0);
  const isBalanced = shown?.balanced ?? true;
  // The mark would give a withheld score away, and on one class every map is right.
  const best = MAPS.some(isWithheld) || lacksClasses.value ? [] : bestMaps(board);
  const now = shown?.document.settings ?? settings.value;
  const rows = MAPS.filter((map) => (map === "code" ? now.phi : map !== "formula" || board[map]));
  return (
    <section
      class={classes("card", css.card)}
      data-figure="probe"
      aria-labelledby="scoreboard-title"
    >
      <h2 id="scoreboard-title">{t("spaces.scoreboard")}</h2>
      <table style={{ "--chance": shown?.chance ?? 0.5 }}>
        <thead>
          <tr>
            <th scope="col">{t("spaces.scoreboard.subtitle")}</th>
            <th scope="col">{t("spaces.train_set")}</th>
            <th scope="col">{t("spaces.test")}</th>
          </tr>
        </thead>
        <tbody data-result>
          {rows.map((map) => (
            <tr
              key={map}
              data-map={map}
              aria-current={map === shown?.document.settings.map}
              style={{ "--score": isWithheld(map) ? 0 : (board[map]?.test_accuracy ?? 0) }}
              onClick={() => shows("map") && change({ map })}
            >
              <th scope="row">
                {mapName({ ...now, map })}
                {best.includes(map) && (
                  <span
                    class={css.best}
                    role="img"
                    title={t("screen.best")}
                    aria-label={t("screen.best")}
                  >
                    <Icon name="star" />
                  </span>
                )}
                {(map === "net" || (map === "code" && trainedCode(now))) && shown && (
                  <small>{t("common.at_step", { step: shown.step })}</small>
                )}
                <span class={css.bar} />
              </th>
              <td>{unlessCovered(percent(board[map]?.train_accuracy), map)}</td>
              <td>{unlessCovered(percent(board[map]?.test_accuracy), map)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class={classes("note", css.note)}>
        <span class={css.chance} />
        {t(isBalanced ? "spaces.scoreboard.chance" : "spaces.scoreboard.majority", { chance })}
        <span class={css.aboutBars}>
          {" · "}
          <Icon name="star" /> {t("screen.best")} · {t("spaces.scoreboard.bars")}
        </span>
      </p>
    </section>
  );
}
