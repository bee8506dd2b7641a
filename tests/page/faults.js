// Keeps every uncaught error and every breach of the security policy, for the test to read.
(() => {
  const faults = [];
  Object.assign(window, { faults });
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(`refused: ${event.violatedDirective}`));
})();
