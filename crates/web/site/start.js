// Starts the shell and the interface, in the one tab that holds the games and on the newest version
// that has arrived. `site` is all that those two know of each other.
import { download } from "./download.js";
import startShell, { Host } from "./shell.js";
import startInterface from "./tictactoe-ui.js";
import * as versions from "./versions.js";

/** How long a page that is being closed or reloaded is given to let go of the games. */
const LETTING_GO_MILLIS = 1500;
/** A module with only the type `() => v128`. The thinker has vectors too, but comes too late to say so. */
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** @type {Promise<WebAssembly.Module> | undefined} */
let thinker;

const site = {
  // Another copy of the site on the same host has saves of its own.
  name: `tictactoe ${new URL(".", import.meta.url).pathname}`,
  /** @type {Host | undefined} */
  host: undefined,
  isElsewhere: false,
  /** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} The browser's offer to install. */
  offer: undefined,
  /** @type {versions.Offline} */
  offline: "downloading",
  sharesFiles: mustShareFiles(),
  /** @type {(view: unknown) => void} The interface sets it, and hears the Views that no command asked for. */
  onmessage: () => {},
  /** @returns {Promise<unknown>} */
  watch: async () => site.host?.watch(),
  /**
   * @param {unknown} command
   * @returns {Promise<unknown>}
   */
  send: (command) => versions.withoutSwitching(async () => site.host?.send(command)),
  /** The interface calls it with what it shows, which decides when a new version may take over. */
  noteShown: versions.noteShown,
  thinker: () => (thinker ??= download("thinker_bg.wasm").then(compile)).catch(forgetTheThinker),
  resign() {
    site.isElsewhere = true;
    announce();
    site.watch();
  },
  async takeOver() {
    await hold({ steal: true });
    location.reload();
  },
  install() {
    // An offer can be taken up only once.
    site.offer?.prompt?.().catch(() => {});
    keepOffer(undefined);
  },
};

/** Tells the interface that `site` has changed. */
function announce() {
  dispatchEvent(new Event("sitechange"));
}

/** @param {Event | undefined} offer */
function keepOffer(offer) {
  // Otherwise the browser would put its own banner over the game.
  offer?.preventDefault();
  site.offer = offer;
  announce();
}

/** On an iPhone's or iPad's Home Screen, a download saves nothing, or opens a preview with no way back. */
function mustShareFiles() {
  const isInstalledOnIos = "standalone" in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;
  const sample = new File(["{}"], "sample.json", { type: "application/json" });
  return isInstalledOnIos && Boolean(navigator.canShare?.({ files: [sample] }));
}

/**
 * Not while it streams, which would need the host to know the file's type.
 * @param {BufferSource} bytes
 */
function compile(bytes) {
  return WebAssembly.compile(bytes);
}

/**
 * So that the next search fetches it again.
 * @param {unknown} error
 */
function forgetTheThinker(error) {
  thinker = undefined;
  throw error;
}

/**
 * Has too-old.js say that the fault is not the browser's.
 * @param {unknown} error
 * @returns {never}
 */
function blameTheNetwork(error) {
  dispatchEvent(new Event("unloaded"));
  throw error;
}

/**
 * Says whether this tab holds the games, which it then does until it closes or they are taken. Where
 * there are no locks, it does, and the shell finds any other tab when it next stores something.
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function hold(options) {
  return new Promise((resolve) => {
    const keep = (/** @type {Lock | null} */ lock) => {
      resolve(Boolean(lock));
      return lock && new Promise((letGo) => addEventListener("pagehide", letGo));
    };
    Promise.resolve(navigator.locks?.request(site.name, options, keep))
      .catch((/** @type {Error} */ error) => error.name === "AbortError" && site.resign())
      .then(() => resolve(true));
  });
}

async function holdOnceFree() {
  const end = performance.now() + LETTING_GO_MILLIS;
  while (!(await hold({ ifAvailable: true }))) {
    if (performance.now() > end) {
      return false;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return true;
}

Object.assign(window, { site });
addEventListener("beforeinstallprompt", keepOffer);
// A page that Back or Forward brings out of memory has let go of the games, which may have moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("appinstalled", () => keepOffer(undefined));

const shell = download("shell_bg.wasm").then(compile, blameTheNetwork);
const ui = download("tictactoe-ui_bg.wasm").then(compile, blameTheNetwork);
await compile(NEEDS_SIMD);
if (/Firefox\/11[0-3]\./.test(navigator.userAgent)) {
  throw new Error("this Firefox has all that the game needs but workers that are modules");
}
site.isElsewhere = !(await holdOnceFree());
if (!site.isElsewhere) {
  // A browser that refuses storage has no service workers either. The game then needs the network.
  await versions.switchAtLaunch(Promise.allSettled([shell, ui])).catch(() => {});
}
await startShell({ module_or_path: await shell });
site.host = await Host.open(site);
await startInterface({ module_or_path: await ui });
// First what the computer's first move needs, and then everything.
site
  .thinker()
  .catch(() => {})
  .then(() =>
    versions.keepForOffline((offline) => {
      site.offline = offline;
      announce();
    }),
  );
