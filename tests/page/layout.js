// Lists what is wrong with the screen's layout: anything that overlaps, is cut off, scrolls
// sideways or is too small to touch.
(() => {
  const SLACK = 1.5;
  const found = [];
  const root = [".notice", "dialog[open]", ".screen"].map((s) => document.querySelector(s)).find(Boolean) ?? document.body;
  const view = document.documentElement.getBoundingClientRect();
  const say = (element) => `${element.className.baseVal ?? element.className} "${element.textContent.slice(0, 30)}"`;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const style = (element) => getComputedStyle(element);
  const isSeen = (element) =>
    element.getClientRects().length > 0 && ancestors(element).every((e) => style(e).clipPath === "none");
  const scrolls = (element) => style(element).overflowY === "auto";
  const within = (inner, outer, sidewaysOnly) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    (sidewaysOnly || (inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK));
  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return new DOMRect(left, top, Math.max(0, Math.min(a.right, b.right) - left), Math.max(0, Math.min(a.bottom, b.bottom) - top));
  };

  // Everything that takes up room: controls, pictures, the board, and each line of text.
  const things = [...root.querySelectorAll("button, .option, .field, .picture, .icon, .board, .player, progress")]
    .filter((element) => isSeen(element) && !element.parentElement?.closest(".board, .done"))
    .map((element) => ({ element, box: element.getBoundingClientRect(), isText: false }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (element && texts.currentNode.textContent?.trim() && isSeen(element) && !element.closest(".notices")) {
      const range = new Range();
      range.selectNodeContents(texts.currentNode);
      // A long name is shortened on purpose, and a font's box is taller than its letters.
      const lines = element.matches(".name") ? [element.getBoundingClientRect()] : [...range.getClientRects()];
      const height = parseFloat(style(element).fontSize);
      for (const line of lines) {
        const box = new DOMRect(line.left, line.top + (line.height - height * 0.8) / 2, line.width, height * 0.8);
        things.push({ element, box, isText: true });
      }
      if (element.matches(".name") && element.clientWidth < Math.min(element.scrollWidth, height * 1.5)) {
        found.push(`no room for the name: ${say(element)}`);
      }
    }
  }

  for (const thing of things) {
    const scroller = ancestors(thing.element).find(scrolls);
    const holder = (thing.isText ? thing.element : thing.element.parentElement)?.closest("button, .option, .player, .strip, .bar");
    if (!within(thing.box, scroller?.getBoundingClientRect() ?? view, Boolean(scroller))) {
      found.push(`cut off: ${say(thing.element)}`);
    } else if (holder && !within(thing.box, holder.getBoundingClientRect(), false)) {
      found.push(`spills out: ${say(thing.element)}`);
    }
    thing.box = scroller ? common(thing.box, scroller.getBoundingClientRect()) : thing.box;
  }
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      const isNested = (!a.isText && a.element.contains(b.element)) || (!b.isText && b.element.contains(a.element));
      const shared = common(a.box, b.box);
      if (!isNested && shared.width > SLACK && shared.height > SLACK) {
        found.push(`overlap: ${say(a.element)} and ${say(b.element)}`);
      }
    }
  });

  for (const element of [document.documentElement, root, ...root.querySelectorAll(".scroll, .message")]) {
    if (element.scrollWidth > element.clientWidth + SLACK) {
      found.push(`scrolls sideways: ${say(element)}`);
    }
  }
  const isPlainText = parseFloat(style(document.documentElement).fontSize) <= 16;
  for (const message of root.querySelectorAll(".message")) {
    if (isPlainText && message.scrollHeight > message.clientHeight + 4) {
      found.push(`the message needs scrolling: ${say(message)}`);
    }
  }
  for (const control of root.querySelectorAll("button, input")) {
    const { width, height } = control.getBoundingClientRect();
    if (isSeen(control) && !control.closest(".large .board") && Math.min(width, height) < 47.5) {
      found.push(`${Math.round(width)}×${Math.round(height)} px: ${say(control)}`);
    }
  }
  const missing = root.outerHTML.match(/⟦.*?⟧/g) ?? [];
  return [...new Set([...found, ...missing])];
})();
