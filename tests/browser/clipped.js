// The words on the page that are cut off, or that run into others.
() => {
  const UNCHECKED = "option, textarea, .chart, .katex, .cm-editor, .layout_Header_skip";
  const NEVER_SCROLLS = "html, .cards, .views_Player_player *";
  const pieces = [];
  const faults = new Set();

  function clippersOf(element) {
    const style = getComputedStyle(element);
    const outer = element.parentElement ? clippersOf(element.parentElement) : [];
    if (style.overflow === "visible") return outer;
    const mayScroll = (overflow) => overflow === "auto" && !element.matches(NEVER_SCROLLS);
    const own = {
      rect: element.getBoundingClientRect(),
      scrolls: [style.overflowX, style.overflowY].map(mayScroll),
      // Meant for screen readers alone, or shortened on purpose.
      hides: style.clipPath !== "none" || style.textOverflow === "ellipsis",
    };
    return [own, ...outer];
  }

  const sticksOut = (ink, rect) => [
    ink.left < rect.left - 1 || ink.right > rect.right + 1,
    ink.top < rect.top || ink.bottom > rect.bottom,
  ];

  // A table's header stays in place, and its rows scroll away beneath it.
  function isUnderHeader(owner, ink) {
    const header = owner.closest("tbody")?.parentElement.querySelector("thead th:last-child");
    return !!header && ink.top < header.getBoundingClientRect().bottom && isScrolled(header);
  }

  const isScrolled = (box) => !!box && (box.scrollTop > 0 || isScrolled(box.parentElement));

  const screen = { rect: new DOMRect(0, 0, innerWidth, innerHeight), scrolls: [false, false] };
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [owner, text] = [node.parentElement, node.data.trim().slice(0, 24)];
    if (!text || owner.closest(UNCHECKED)) continue;
    if (!owner.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const boxes = [...clippersOf(owner), screen];
    if (boxes.some(({ hides }) => hides)) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      if (isUnderHeader(owner, ink)) continue;
      const box = boxes.find(({ rect }) => sticksOut(ink, rect).includes(true));
      if (!box) pieces.push({ ...ink, text, node, cell: owner.closest("td, th") });
      else if (sticksOut(ink, box.rect).some((out, axis) => out && !box.scrolls[axis])) {
        faults.add(`cut: ${text}`);
      }
    }
  }
  pieces.forEach((a, i) => {
    for (const b of pieces.slice(0, i)) {
      if (a.node === b.node || a.top >= b.bottom || b.top >= a.bottom) continue;
      const gap = Math.max(a.left - b.right, b.left - a.right);
      // Two cells of a row need a space between them.
      const least = a.cell && b.cell && a.cell !== b.cell ? 3 : -2;
      if (gap < least) faults.add(`${b.text} | ${a.text}`);
    }
  });
  return [...faults];
};
