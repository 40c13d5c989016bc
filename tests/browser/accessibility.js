// What tests/browser/accessibility.py asks of a page, beyond axe. Each check gives a list of faults.

const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
const shown = (selector) => [...scope().querySelectorAll(selector)].filter(isShown);
const nameOf = (element) =>
  `${element.localName}.${element.className} “${(element.ariaLabel ?? element.textContent).slice(0, 30)}”`;
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
const toolbarOf = (element) => element.closest("[role=toolbar]");
const isPinned = (element) =>
  lineage(element).find((box) => /fixed|sticky/.test(getComputedStyle(box).position));

/** Only a table, a listing or a row of steps may scroll sideways. */
function spills() {
  const boxes = [
    document.documentElement,
    ...shown("nav, .panel, .card, .views_Dialog_body, .segments"),
  ];
  return boxes
    .filter(
      (box) => box.scrollWidth > box.clientWidth + 1 && !box.matches(".views_StepNumbers_steps"),
    )
    .map((box) => `${nameOf(box)} is ${box.scrollWidth - box.clientWidth} px too wide`);
}

function bareFigures() {
  return shown("canvas, .chart > div").flatMap((figure) => {
    if (figure.closest(".concepts_Gallery_preview")) return []; // an ornament of a link to the figure itself
    const named = figure.closest("[role=img], [role=application], button");
    const words = named?.ariaLabel ?? named?.textContent ?? "";
    const isUpload = figure.matches("dialog .tiles_Tiles_tile"); // a preview of a file has no data
    const home = figure.closest(".panel, .card, section, dialog");
    return [
      ...(words.length < 5 || /NaN|undefined|\{/.test(words) ? [`is described as “${words}”`] : []),
      ...(isUpload || home?.querySelector(".data_DataButton_open, [data-shared-table], table")
        ? []
        : ["has no table"]),
    ].map((fault) => `${nameOf(figure)} in ${nameOf(home ?? figure)} ${fault}`);
  });
}

function badTable() {
  const table = scope().querySelector(".data_DataDialog_table table");
  if (!table) return ["no table"];
  const heads = [...table.querySelectorAll("caption, th")].map((cell) => cell.textContent);
  return [
    ...(heads.includes("") ? ["an empty caption or header"] : []),
    ...(new Set([...table.rows].map(({ cells }) => cells.length)).size > 1 ? ["ragged rows"] : []),
    ...(/NaN|undefined|\[object/.test(table.textContent) ? ["a cell that is no value"] : []),
  ].map((fault) => `${heads[0]}: ${fault}`);
}

function isCovered(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [0.1, 0.5, 0.9].every((down) =>
    [0.1, 0.5, 0.9].every((across) => {
      const top = document.elementFromPoint(x + across * width, y + down * height);
      return (
        !top ||
        !(element.contains(top) || top.matches(".plane_Handle_handle, .plane_Handle_handle *"))
      );
    }),
  );
}

/** Reading goes to the right and down, or up into a column further right. */
function goesBack(from, to) {
  if (isPinned(from) !== isPinned(to) || from.contains(to)) return false;
  // A lesson follows the whole lab, though the cards reach down beside it.
  if (from.closest(".cards") && to.closest(".views_Player_player")) return false;
  if (from.matches(".plane_Handle_handle") || to.matches(".plane_Handle_handle")) return false;
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return b.bottom <= a.top + 1 ? b.left < a.left : b.top < a.top + 4 && b.right <= a.left + 1;
}

/** Watches a round of the Tab key. `left` is how many controls have yet to be reached. */
function watchTab() {
  const controls = "a[href], button, input, select, textarea, summary, [tabindex='0']";
  const waiting = new Set(shown(controls).filter((control) => !control.matches(":disabled")));
  const [faults, toolbarStops] = [[], []];
  let last;
  const look = ({ key }) => {
    const now = document.activeElement;
    if (!waiting.delete(now)) return;
    const seen = now.closest(".cm-editor") ?? now; // the window on a long text
    const ringed = [seen, seen.parentElement].some(
      (box) => getComputedStyle(box).outlineStyle !== "none",
    );
    if (!ringed) faults.push(`${nameOf(now)} does not show the focus`);
    if (isCovered(seen)) faults.push(`${nameOf(now)} is covered`);
    const follows = last && last.compareDocumentPosition(now) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (follows && goesBack(last, now)) faults.push(`${nameOf(now)} lies before ${nameOf(last)}`);
    if (key === "Tab" && toolbarOf(now)) toolbarStops.push(now);
    last = now;
  };
  const needsArrows = (control) => toolbarOf(control) && control.tabIndex < 0;
  addEventListener("keyup", look);
  return {
    left: () =>
      [...waiting].filter((control) => control.isConnected && !needsArrows(control)).length,
    /** Goes back to where Tab entered a toolbar, and gives the keys that lead to its end and start. */
    enterToolbar() {
      last = toolbarStops.shift();
      if (!last) return [];
      last.focus();
      const toolbar = toolbarOf(last);
      const ways = toolbar.ariaOrientation === "vertical" ? ["Down", "Up"] : ["Right", "Left"];
      return ways.flatMap((way) => [...toolbar.querySelectorAll(controls)].fill(`Arrow${way}`));
    },
    end() {
      removeEventListener("keyup", look);
      const missed = [...waiting].filter((control) => control.isConnected && isShown(control));
      return [...faults, ...missed.map((control) => `${nameOf(control)} is never reached`)];
    },
  };
}

window.access = { spills, bareFigures, badTable, watchTab };
