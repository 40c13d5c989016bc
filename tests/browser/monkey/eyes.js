// What the monkey sees: the controls within its reach, and the figures.
window.monkey = {
  /** The control at this share of those that match, scrolled into view. Null if there is none. */
  pick(selector, share) {
    const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
    const usable = [...top.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility({ visibilityProperty: true }) && !one.matches(":disabled"),
    );
    const control = usable[Math.floor(share * usable.length)];
    if (!control) return null;
    control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    this.picked = control;
    const { x, y, width, height } = control.getBoundingClientRect();
    const name = control.ariaLabel || control.labels?.[0]?.textContent || control.textContent;
    return { x, y, width, height, name: `${control.localName} “${name.slice(0, 40)}”` };
  },

  /** A menu's list is the system's, and out of the mouse's reach. */
  choose(share) {
    const menu = this.picked;
    const options = [...menu.options].filter((option) => !option.hidden && !option.disabled);
    menu.value = options[Math.floor(share * options.length)].value;
    const { value } = menu;
    for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));
    return value;
  },

  drop(files) {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    const target = document.querySelector("main");
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  },

  /** Each plot as side × side colours, over white. */
  plots(side) {
    const plots = [...document.querySelectorAll(".figures .plane > .plot")];
    return plots
      .filter((plot) => plot.clientWidth > 2 * side && plot.clientHeight > 2 * side)
      .map(({ parentElement, offsetLeft, offsetTop, offsetWidth, offsetHeight }) => {
        const pen = new OffscreenCanvas(side, side).getContext("2d");
        Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
        pen.fillRect(0, 0, side, side);
        const part = [offsetLeft, offsetTop, offsetWidth, offsetHeight];
        pen.drawImage(parentElement.querySelector("canvas"), ...part, 0, 0, side, side);
        return [...pen.getImageData(0, 0, side, side).data];
      });
  },
};
