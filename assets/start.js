// Stands first in the page, so that the interface compiles while the rest of the page loads.
// If it fails, the glue tries in its own way, and too-old.js reports what that finds.
Object.assign(window, {
  compiled: WebAssembly.compileStreaming(fetch("/tictactoe-ui_bg.wasm")).catch(() => undefined),
});
