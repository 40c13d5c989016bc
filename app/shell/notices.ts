/** Things that the reader should know, and that stop nothing. */
import { signal } from "@preact/signals";
import type { Problem } from "../engine/problem";
import { explain, t } from "./i18n";
import type { Refuse } from "./settings";

/** Worded when shown, so that it follows the language. */
export type Notice = (() => string) & { undo?(): void };

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter((other) => other() !== notice()), notice];
}

export function notifyOf(error: unknown): void {
  notify(() => explain(error));
}

export function clearNotices(): void {
  notices.value = [];
}

export function dismiss(notice: Notice): void {
  if (notices.peek().includes(notice))
    notices.value = notices.peek().filter((other) => other !== notice);
}

/** All that is wrong with a link shares one notice, which explains the first fault only. */
let badLink: { problems: Problem[]; notice: Notice } | undefined;

export const refuseInLink: Refuse = (problem) => {
  const earlier = badLink && notices.peek().includes(badLink.notice) ? badLink.problems : [];
  const { setting } = problem.values;
  const problems = [...earlier.filter(({ values }) => values.setting !== setting), problem];
  const notice = () => {
    const why = explain(problems[0]);
    const settings = problems.map(({ values }) => values.setting).join(", ");
    return problems.length > 1
      ? t("shell.bad_link_keys", { count: problems.length, settings, why })
      : t("shell.bad_link", { setting, why });
  };
  if (badLink) dismiss(badLink.notice);
  badLink = { problems, notice };
  notify(notice);
};
