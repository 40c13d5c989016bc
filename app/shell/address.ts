/** Keeps the address bar and the page in step, in both directions. */
import { batch, computed, effect, signal } from "@preact/signals";
import { nullable, string } from "valibot";
import { DownloadProblem } from "../engine/assets";
import { Query } from "../engine/query";
import { until } from "../engine/until";
import { PAGE } from "../generated/settings";
import { currentLab, isRunning } from "./lab";
import { launchKeys } from "./launch";
import { formatKeys, parseKeys } from "./link";
import { clearNotices, notifyOf, refuseInLink } from "./notices";
import { bringsLesson, carried, OWN, readCarried } from "./own-lesson";
import { isFramed, PAGE_DEFAULTS, page } from "./page";
import { readPageKeys, setupFor } from "./page-keys";
import { type Declarations, isImplied, type Keys, type LinkKeys, pick } from "./settings";
import { stored } from "./storage";

export const LINK_VERSION = 1;
// Safari throws after 100 rewrites of the address in 30 seconds.
const REWRITE_DELAY_MS = 350;
/** Marks the entries of the history that the page has shown, as against a link just followed. */
const VISITED = "visited";
const FRAME_KEYS = ["lang", "embed", "present", "hide"];

/** A link whose lesson is being checked. The address keeps it, so that a reload loses nothing. */
export const awaitedLink = signal<Keys | null>(null);

export const lessonArrival = new Query(readCarried, {
  onAnswer(lesson, keys) {
    carried.value = lesson;
    openLink(keys);
  },
  onError(error) {
    if (error instanceof DownloadProblem) return; // the strip offers Retry
    awaitedLink.value = null;
    notifyOf(error);
  },
});

/** Show what these keys describe. A bad value gives way to the default, with a notice. */
export function openLink(keys: Keys): void {
  if (bringsLesson(keys)) {
    awaitedLink.value = keys;
    void lessonArrival.ask(keys);
    return;
  }
  batch(() => {
    awaitedLink.value = null;
    lessonArrival.want(null);
    clearNotices();
    const given = readPageKeys(keys, PAGE_DEFAULTS, refuseInLink);
    // A link that the page wrote names its settings itself.
    const start = given.lesson_step && !("v" in keys) ? setupFor(given, PAGE_DEFAULTS) : undefined;
    const lab = start?.lab ?? PAGE_DEFAULTS.lab;
    page.value = { ...PAGE_DEFAULTS, lang: page.value.lang, lab, ...given };
    currentLab.value.prepare({ ...start?.setup, ...keys }, "defaults", refuseInLink).apply();
  });
}

/** The keys of a link to what is showing. */
export function linkKeys(labKeys = currentLab.value.link()): LinkKeys {
  if (awaitedLink.value) return awaitedLink.value as LinkKeys;
  const { lab: _lab, lang: _lang, lesson_step, ...pageKeys } = PAGE.settings;
  // The default step is the tour's.
  const ofTour = !page.value.lesson && { lesson_step };
  const declared: Declarations = { ...pageKeys, ...ofTour, ...currentLab.value.declarations };
  const { lab: name, ...shared } = page.value;
  const file = shared.lesson === OWN && { lesson_file: carried.value?.key ?? "" };
  const entries = Object.entries({ lab: name, ...labKeys, ...shared, ...file, v: LINK_VERSION });
  // The launch keys outlive the fragment, which must therefore overrule them even with a default.
  return Object.fromEntries(
    entries.filter(([key, value]) => !isImplied(declared[key], value) || key in launchKeys),
  );
}

export function writeAddress(): void {
  try {
    history.replaceState(VISITED, "", `${location.href.split("#")[0]}#${formatKeys(linkKeys())}`);
  } catch {
    // A sandboxed frame may not change its address, and nobody sees it there.
  }
}

/** Make a move that Back undoes. In a frame, Back belongs to the page around it. */
export function navigate(move: () => void): void {
  const before = formatKeys(linkKeys());
  writeAddress();
  move();
  if (isFramed || formatKeys(linkKeys()) === before) return;
  history.pushState(null, "");
  writeAddress();
}

/** A reload goes to the address as it was last written, which a run has long left behind. */
const running = stored("running", 1, nullable(string()), "sessionStorage");

function interruptedRun(): string | null | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const link = isFramed ? null : running.read();
  // A tab that the system discards has no `pagehide`, and must not go back to this run.
  if (link) running.write(null);
  return visit?.type === "reload" ? link : null;
}

/** Resolves once the lesson that a link brought, if any, is open or has been refused. */
export function linkOpened(): Promise<unknown> {
  return until(() => !awaitedLink.value);
}

/** A run changes its link at every step, so it is looked at now and then, for any other change. */
function watchRun(): () => void {
  let written: string | undefined;
  const timer = setInterval(() => {
    const link = formatKeys({ ...linkKeys(), step: "" });
    if (link !== written) writeAddress();
    written = link;
  }, REWRITE_DELAY_MS);
  return () => clearInterval(timer);
}

export function followAddress(): void {
  const keysOf = (hash: string): Keys => ({ ...launchKeys, ...parseKeys(hash) });
  const first = keysOf(interruptedRun() ?? location.hash);
  // Until its lesson has been checked, the page has the link's language and layout.
  if (bringsLesson(first))
    openLink(
      pick(
        first,
        FRAME_KEYS.filter((key) => key in first),
      ),
    );
  openLink(first);
  if (!isFramed) {
    addEventListener("pagehide", () =>
      running.write(isRunning.peek() ? formatKeys(linkKeys()) : null),
    );
  }
  let isReturn = false;
  addEventListener("popstate", ({ state }) => (isReturn = state === VISITED));
  // A rewrite that was already due can overwrite the new address before this event comes.
  addEventListener("hashchange", ({ newURL }) => {
    // Back and Forward leave the language as it is.
    openLink({ ...keysOf(new URL(newURL).hash), ...(isReturn && { lang: page.value.lang }) });
    if (isReturn) writeAddress();
  });
  const link = computed(() => formatKeys(linkKeys()));
  effect(() => {
    if (isRunning.value) return watchRun();
    void link.value;
    const timer = setTimeout(writeAddress, REWRITE_DELAY_MS);
    return () => clearTimeout(timer);
  });
  // The browser may discard a hidden tab, and later reload it from its address.
  document.addEventListener("visibilitychange", writeAddress);
}
