// Reports words that no reader should see, however briefly. `WATCHED` is defined ahead of this.
(() => {
  const { keys, faultNotices } = WATCHED;
  const known = new Set(keys);
  const families = new Set(keys.map((key) => key.split(".")[0]));
  const LABELS = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "title",
    "alt",
    "placeholder",
  ];
  // "φ is undefined at this point" is a sentence of the product.
  const BAD_VALUE = /\bNaN|Infinity|(?<!φ is )\bundefined\b|\bnull\b|\[object /;
  const DOTTED = /(?<![\w./-])[a-z]+(\.[a-z_0-9]+)+/g;
  const FILE_ENDING = /\.(py|csv|json|npy|npz|png|svg|zip|html|txt|tsv|xlsx|ipynb)$/;

  const isKey = (word) =>
    known.has(word) || (families.has(word.split(".")[0]) && !FILE_ENDING.test(word));

  function inspect(text, place) {
    const report = (what) => console.error(`${what} in ${place}: ${text.slice(0, 300)}`);
    if (BAD_VALUE.test(text)) report("bad value");
    if (text.match(DOTTED)?.some(isKey)) report("message key");
    if (faultNotices.some((notice) => text.includes(notice))) report("fault notice");
  }

  function visit(node) {
    const element = node instanceof Element ? node : node.parentElement;
    // Source code may say anything.
    if (!element || element.closest("script, style, pre, .cm-content")) return;
    const place = `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
    if (node instanceof Text) return inspect(node.data, place);
    for (const name of LABELS) inspect(element.getAttribute(name) ?? "", `${name} of ${place}`);
    if (element instanceof HTMLInputElement) inspect(element.value, place);
    for (const child of node.childNodes) visit(child);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === "attributes") inspect(target.getAttribute(attributeName) ?? "", attributeName);
      else for (const node of type === "childList" ? addedNodes : [target]) visit(node);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: LABELS,
  });

  const pen = CanvasRenderingContext2D.prototype;
  const { fillText } = pen;
  pen.fillText = function (text, ...place) {
    inspect(String(text), "a canvas");
    fillText.call(this, text, ...place);
  };
})();
