// Stands where Tauri's own script would, and passes every call on to the real handlers.
(() => {
  class Channel {
    constructor() {
      /** @type {(view: unknown) => void} */
      this.onmessage = () => {};
      // So that a test can show the answer to a command of its own.
      Object.assign(window, { channel: this });
      this.listen();
    }

    async listen() {
      for (let seen = 0; ; ) {
        const view = await (await fetch(`/view-after/${seen}`)).json();
        if (view) {
          seen = view.sequence;
          this.onmessage(view);
        }
      }
    }

    toJSON() {
      return "__CHANNEL__:1";
    }
  }

  async function invoke(command, args) {
    const sent = await fetch(`/invoke/${command}`, { method: "POST", body: JSON.stringify(args) });
    const { answer, refusal } = await sent.json();
    if (answer === undefined) {
      throw refusal;
    }
    return answer;
  }

  Object.assign(window, { __TAURI__: { core: { invoke, Channel } } });
})();
