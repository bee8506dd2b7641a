// Stands first in the page, so that the interface compiles while the rest of the page loads.
// If it fails, the glue tries in its own way, and too-old.js reports what that finds.
Object.assign(window, {
  compiled: WebAssembly.compileStreaming(fetch("/tictactoe-ui_bg.wasm")).catch(() => undefined),
});

// A WebAssembly trap freezes the interface, and the app's window has no reload button. The game is
// kept outside the page, so a reload loses nothing. Only a trap after a touch or a key causes one,
// since an earlier trap would come again.
{
  let hasBeenUsed = false;
  /** @type {(error: unknown) => void} */
  const reloadAfterTrap = (error) => {
    if (hasBeenUsed && error instanceof WebAssembly.RuntimeError) location.reload();
  };
  for (const name of ["pointerdown", "keydown"]) {
    addEventListener(name, () => (hasBeenUsed = true), true);
  }
  addEventListener("error", (event) => reloadAfterTrap(event.error));
  addEventListener("unhandledrejection", (event) => reloadAfterTrap(event.reason));
}
