// Lets a test make the page's time limits run out, so that it need not wait for them.
(() => {
  /** @type {Map<number, { then: () => void, millis: number }>} */
  const timers = new Map();
  const { setTimeout: start, clearTimeout: stop } = window;
  Object.assign(window, {
    setTimeout(then, millis) {
      const id = start(() => (timers.delete(id), then()), millis);
      timers.set(id, { then, millis });
      return id;
    },
    clearTimeout(id) {
      timers.delete(id);
      stop(id);
    },
    /** Ends each timer that was set for this long, and says whether there was one. */
    runOut(millis) {
      const due = [...timers].filter(([, timer]) => timer.millis === millis);
      for (const [id, { then }] of due) {
        clearTimeout(id);
        then();
      }
      return due.length > 0;
    },
  });
})();
