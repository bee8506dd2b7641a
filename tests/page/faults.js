// Keeps, for the test to read, every uncaught error and every breach of the security policy, and
// says whether a click on a board could still be taken for the second half of a double click.
(() => {
  const faults = [];
  let last = { x: 0, y: 0, at: -Infinity, isAnswered: true };
  addEventListener("pointerup", (event) => {
    last = { x: event.clientX, y: event.clientY, at: performance.now(), isAnswered: false };
  });
  new MutationObserver(() => {
    if (!last.isAnswered) last = { ...last, at: performance.now(), isAnswered: true };
  }).observe(document, { subtree: true, attributeFilter: ["data-sequence"] });
  /** @type {(x: number, y: number) => boolean} */
  const isDoubleClick = (x, y) =>
    performance.now() - last.at < 350 &&
    Math.hypot(x - last.x, y - last.y) < 40 &&
    Boolean(document.elementFromPoint(x, y)?.closest(".board"));
  Object.assign(window, { faults, isDoubleClick });
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(`refused: ${event.violatedDirective}`));
})();
