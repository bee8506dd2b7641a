// Times taps, from the click to the DOM that answers it, in milliseconds. With `hint`, one is
// asked for before each tap, and only the taps that interrupt its search are given. With `undo`,
// each is taken back, so that the game stays as long as it is.
async ({ count, hint, undo }) => {
  const find = (selector) => document.querySelector(selector);
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  // The driver's own time limit would not say what was stuck.
  const waitFor = (what, promise) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`gave up waiting for ${what}`)), 10000);
      promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  const press = (button) => waitFor(`the answer to ${button.ariaLabel ?? button.textContent}`, timed(button));
  const timed = (button) =>
    new Promise((resolve) => {
      const start = performance.now();
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        // WebKit's clock counts whole milliseconds.
        resolve(Math.round(performance.now() - start));
      });
      watcher.observe(find("main"), { attributeFilter: ["data-sequence"] });
      button.click();
    });
  // As a person would, it taps once the last move has been drawn.
  const still = async () => {
    await waitFor("the animations", Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
    await pause(50);
  };
  const saying = (words) => [...document.querySelectorAll(`[data-cell][aria-label*="${words}"]`)];

  const times = [];
  for (let seed = Number(find("main").dataset.sequence) + 1, taps = 0; taps < count; ) {
    await still();
    if (find(".do-rematch")) {
      await (find(".settling") ? pause(100) : press(find(".do-rematch")));
      continue;
    }
    // There is no hint between a mill and its capture.
    if (hint && !find(".do-hint[aria-disabled]")) {
      await press(find(".do-hint"));
      // A search that is over in a moment must not be mistaken for the tap's answer.
      await pause(60);
    }
    const places = ["can be taken", "playable", "can be moved", "empty"].map(saying).find((found) => found.length) ?? [];
    seed = (seed * 48271) % 2147483647;
    const counts = !hint || find(".message").textContent.includes("Looking for a good move");
    const time = await press(places[seed % places.length]);
    taps += 1;
    if (counts) times.push(time);
    if (undo && find(".do-undo") && !find(".lifted")) {
      await still();
      await press(find(".do-undo"));
    }
  }
  return times;
};
