// Notes what comes of the touches: each control that is pressed and each command that is sent.
// It can also keep the Views back, as a slow device would.
(() => {
  /** @type {(elements: Element[]) => number[]} Left, top, right and bottom. */
  const around = (elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return [
      Math.min(...boxes.map((box) => box.left)),
      Math.min(...boxes.map((box) => box.top)),
      Math.max(...boxes.map((box) => box.right)),
      Math.max(...boxes.map((box) => box.bottom)),
    ];
  };
  /** @type {{ name: string, edges: number[] }[]} */
  const pressed = [];
  /** @type {{ command: unknown, edges?: number[], event?: unknown }[]} */
  const sent = [];
  let waiting = 0;
  let gate = Promise.resolve();

  addEventListener("click", ({ target, isTrusted }) => {
    // A label passes its click on to the radio button inside it.
    if (!(target instanceof Element) || target.matches("label input")) return;
    // The interface presses its controls with clicks of its own. A click of the browser's counts where it activates something.
    if (!isTrusted || target.matches("dialog, button, button *, .option, .option *")) {
      pressed.push({ name: target.getAttribute("class") ?? target.tagName, edges: around([target]) });
    }
  });

  const site = Reflect.get(window, "site");
  const { send, onmessage } = site;
  site.onmessage = (view) => gate.then(() => onmessage(view));
  /** @type {(command: { tap?: { cell: string }, drop_on_piece?: { cell: string } }) => Promise<unknown>} */
  site.send = async (command) => {
    const places = [...document.querySelectorAll(`[data-cell="${(command.tap ?? command.drop_on_piece)?.cell}"]`)];
    const note = { command, edges: places.length ? around(places) : undefined, event: undefined };
    sent.push(note);
    waiting += 1;
    try {
      const view = await send(command).finally(() => gate);
      note.event = view.event;
      return view;
    } finally {
      waiting -= 1;
    }
  };

  const witness = {
    /** All since it was last asked, once every command has been answered. */
    async report() {
      do {
        await new Promise((resolve) => setTimeout(resolve, 5));
      } while (waiting > 0);
      return { pressed: pressed.splice(0), sent: sent.splice(0) };
    },
    hold() {
      gate = new Promise((resolve) => {
        witness.release = resolve;
      });
    },
    release() {},
  };
  Object.assign(window, { witness });
})();
