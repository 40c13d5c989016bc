/** A student's answer to one step, in the table of marks. */
import { ownAddress } from "../../hosts/addresses";
import { LESSONS } from "../../lessons/outline";
import { LINK_VERSION } from "../../shell/address";
import { t } from "../../shell/i18n";
import { formatKeys } from "../../shell/link";
import { language } from "../../shell/page";
import { Icon } from "../../views/Icon";
import * as css from "./Marking.module.css";
import { type Cell, writtenIn } from "./marks";
import { answerKeys } from "./verify";

export function Answer({ cell, number }: { cell: Cell; number: number }) {
  const { name, step, entry, status } = cell;
  const written = writtenIn(cell);
  const link = linkTo(cell, number);
  if (!(written || link || status || entry?.hasLooked)) return null;
  return (
    <div class={css.answer} title={name}>
      <b>{number}.</b>
      <div>
        {step.kind === "challenge" && <Standing status={status} />}
        {entry?.hasLooked && <b>{t("teaching.answer.looked")}</b>}{" "}
        {link && (
          <a
            href={link}
            target="_blank"
            rel="noopener"
            aria-label={t("teaching.answer.open_named", { name })}
          >
            {t("teaching.answer.open")} <Icon name="out" />
          </a>
        )}
        {written && <p>{written}</p>}
      </div>
    </div>
  );
}

/** Only the replay makes a pass, whatever the sheet claims. */
function Standing({ status }: Pick<Cell, "status">) {
  if (status === "waiting" || status === "code") return <b>{t("teaching.answer.unchecked")}</b>;
  const isPass = status === "confirmed";
  return (
    <b class={isPass ? undefined : css.missed}>
      <Icon name={isPass ? "tick" : "close"} />{" "}
      {t(`teaching.answer.${isPass ? "passed" : status ? "unconfirmed" : "failed"}`)}
    </b>
  );
}

/** Into the teacher's own copy, never to an address that the sheet names. */
function linkTo({ step, entry }: Cell, lesson_step: number): string | undefined {
  if (step.kind !== "challenge" || step.function || !entry?.keys) return undefined;
  // An own lesson may want the student's number, so its run opens without it.
  const lesson = LESSONS.findIndex(({ steps }) => steps.includes(step));
  const { numerics } = entry.keys;
  return `${ownAddress}#${formatKeys({
    lab: step.lab,
    ...answerKeys(step, entry.keys),
    ...(numerics && { numerics }),
    ...(lesson > 0 && { lesson, lesson_step }),
    lang: language.value,
    v: LINK_VERSION,
  })}`;
}
