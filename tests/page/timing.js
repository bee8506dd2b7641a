// The helpers that the benchmark passes to its scripts: taps.js, values.js and review.js.
(() => {
  /** @type {(selector: string) => any} */
  const find = (selector) => document.querySelector(selector);
  /** @type {(words: string) => any[]} */
  const saying = (words) => [...document.querySelectorAll(`[data-cell][aria-label*="${words}"]`)];
  let seed = Number(find("main").dataset.sequence) + 1;
  return {
    find,
    /** @type {(milliseconds: number) => Promise<void>} */
    pause: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    /** @type {(isSo: () => unknown) => Promise<number>} The time of the first new View for which `isSo` holds. */
    when: (isSo) =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (!isSo()) return;
          watcher.disconnect();
          resolve(performance.now());
        });
        watcher.observe(find("main"), { attributeFilter: ["data-sequence"] });
      }),
    animationsEnded: () => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)),
    /** A seeded choice among the places that can be tapped. */
    randomPlace() {
      const places = ["can be taken", "playable", "can be moved", "empty"].map(saying).find((found) => found.length) ?? [];
      seed = (seed * 48271) % 2147483647;
      return places[seed % places.length];
    },
  };
})();
