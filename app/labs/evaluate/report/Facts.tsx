/** Above the figures: what is being scored, what is wrong with it, and how far the report has got. */
import "./report.css";
import { type Key, t } from "../../../shell/i18n";
import { percent } from "../../../views/numbers";
import { Failure } from "../Failure";
import { sourceName } from "../names";
import { NoFile } from "../own/Notes";
import { activity, columns, failure, isEmpty, mismatch, progress, resume } from "./state";
import { LETTERS, Tag } from "./Tag";
import { warningsOf, worded } from "./warnings";

export function Facts() {
  const all = columns.value;
  const { about } = all[0];
  return (
    <div class="facts" data-activity={activity.value}>
      <div class="facts-line">
        <p>
          {all.map(({ source, about }, side) => (
            <span key={side} class="source-name">
              {all.length > 1 && <Tag side={side} />}
              <b>{sourceName(source)}</b>
              {about && t("evaluate.facts.dimensions", { count: about.dimensions })}
            </span>
          ))}
          {about && (
            <span>
              {t("evaluate.facts.rows", {
                train: about.train,
                test: about.test,
                classes: about.classes.length,
              })}
            </span>
          )}
        </p>
        <Progress />
      </div>
      <div class="warnings" role="status">
        <Warnings />
      </div>
    </div>
  );
}

function Progress() {
  const { training, share } = progress.value;
  const isStopped = activity.value === "cancelled";
  const label = t(
    isStopped ? "evaluate.cancelled" : training ? "evaluate.training" : "evaluate.scoring",
  );
  const isUnderWay = isStopped || activity.value === "working";
  return (
    <span class="report-progress" style={{ visibility: isUnderWay ? "visible" : "hidden" }}>
      {label} {percent(share, 0)}
      <progress aria-label={label} value={share} />
    </span>
  );
}

function Warnings() {
  if (isEmpty.value) return <NoFile />;
  const all = columns.value;
  const listed = all.map((column) =>
    warningsOf(column).map((warning) => worded(warning, column.about?.classes ?? [])),
  );
  const why = mismatch.value;
  return (
    <>
      {failure.value !== null && <Failure error={failure.value} onRetry={resume} />}
      {why && (
        <p class="error">
          {t("evaluate.not_compared")} {t(why.key as Key, why.values)}
        </p>
      )}
      {[...new Set(listed.flat())].map((text) => {
        const side = listed.findIndex((texts) => texts.includes(text));
        const isOfAll = listed.every((texts) => texts.includes(text));
        return (
          <p key={text} class="warning">
            <b>
              {t("evaluate.warning")}
              {!isOfAll && ` (${LETTERS[side]})`}
            </b>{" "}
            {text}
          </p>
        );
      })}
    </>
  );
}
