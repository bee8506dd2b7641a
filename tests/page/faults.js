// Keeps, for the test to read, every uncaught error, every breach of the security policy, and the
// time of the last click outside a board.
(() => {
  const faults = [];
  Object.assign(window, { faults });
  addEventListener("click", (event) => {
    if (event.target instanceof Element && !event.target.closest(".board")) {
      Object.assign(window, { lastButtonClick: event.timeStamp });
    }
  });
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(`refused: ${event.violatedDirective}`));
})();
