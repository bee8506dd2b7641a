// The page's side of service-worker.js: has the site kept for offline use, looks for a newer version,
// and switches to one when that interrupts nothing.
import { pause } from "./download.js";

/** @typedef {"ready" | "downloading" | "unavailable"} Offline */

/** Between two tries at keeping the site. The pause doubles each time. */
const FIRST_RETRY_MILLIS = 1000;
const LONGEST_RETRY_MILLIS = 60_000;
/** Longer than the service worker gives its downloads. The browser may end it without an answer. */
const ANSWER_MILLIS = 150_000;
const TAKING_OVER_MILLIS = 5000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Promise<unknown> | undefined} Set once a new version has been asked to take over. */
let switching;
/** Whether a new version has taken over, so that this page must be reloaded. */
let isOutdated = false;
let shown = { isHome: false, isSaved: true };
let commandsUnderWay = 0;

/**
 * Where a whole new version is waiting, has it take over, and reloads the page.
 * @param {Promise<unknown>} downloads It cannot take over while the old one is answering these.
 */
export async function switchAtLaunch(downloads) {
  const workers = navigator.serviceWorker;
  const waiting = workers.controller && (await workers.getRegistration())?.waiting;
  if (waiting) {
    await downloads;
    await switchTo(waiting);
  }
}

/**
 * Tries until the whole site is kept, and from then on looks for a new version at each return.
 * @param {(offline: Offline) => void} tell
 */
export async function keepForOffline(tell) {
  if (!navigator.serviceWorker) {
    tell("unavailable");
    return;
  }
  document.addEventListener("visibilitychange", lookForANewVersion);
  addEventListener("online", lookForANewVersion);
  for (let millis = FIRST_RETRY_MILLIS; ; millis = Math.min(2 * millis, LONGEST_RETRY_MILLIS)) {
    const offline = await tryToKeep().catch((/** @type {Error} */ error) =>
      error.name === "SecurityError" || error.name === "NotSupportedError" ? "unavailable" : "downloading",
    );
    tell(offline);
    if (offline !== "downloading") {
      return;
    }
    await pauseUntilOnline(millis);
  }
}

/**
 * @param {boolean} isHome
 * @param {boolean} isSaved
 */
export function noteShown(isHome, isSaved) {
  shown = { isHome, isSaved };
  switchIfAtRest();
}

/**
 * Runs a command. No switch begins meanwhile, and one that has begun holds the command back.
 * @param {() => Promise<unknown>} command
 */
export async function withoutSwitching(command) {
  commandsUnderWay++;
  try {
    if (switching) {
      await switching;
    }
    return await command();
  } finally {
    // After the interface has drawn the answer, and said what it shows.
    setTimeout(() => {
      commandsUnderWay--;
      switchIfAtRest();
    });
  }
}

/** @returns {Promise<Offline>} */
async function tryToKeep() {
  const workers = navigator.serviceWorker;
  // Registering may ask the host, and an installed site must be found ready with no network.
  const found = await workers.getRegistration();
  const isOurs = found?.active && found.scope === new URL(".", import.meta.url).href;
  registration = isOurs ? found : await workers.register("service-worker.js");
  registration.onupdatefound = followTheNewVersion;
  followTheNewVersion();
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return worker && (await isInstalled(worker)) && (await fillTheCache(worker)) ? "ready" : "downloading";
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
async function isInstalled(worker) {
  while (worker.state === "parsed" || worker.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state !== "redundant";
}

/**
 * Has the worker fetch any file that it lacks, and says whether it then has them all.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function fillTheCache(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const limit = setTimeout(() => resolve(false), ANSWER_MILLIS);
    port1.onmessage = ({ data }) => {
      clearTimeout(limit);
      resolve(data === true);
    };
    worker.postMessage("fill the cache", [port2]);
  });
}

/** @param {number} millis The longest that it waits. */
async function pauseUntilOnline(millis) {
  const over = new AbortController();
  const online = new Promise((resolve) => addEventListener("online", resolve, { signal: over.signal }));
  await Promise.race([pause(millis), online]);
  over.abort();
}

/** A browser looks only when a page is loaded, and an installed site may stay open for weeks. */
function lookForANewVersion() {
  if (!document.hidden) {
    registration?.update().catch(() => {});
  }
}

function followTheNewVersion() {
  registration?.installing?.addEventListener("statechange", switchIfAtRest);
  switchIfAtRest();
}

function switchIfAtRest() {
  if (commandsUnderWay > 0 || !shown.isSaved) {
    return;
  }
  // The very first version waits too, for a moment, but has none to take over from.
  const waiting = registration?.active && registration.waiting;
  if (isOutdated) {
    isOutdated = false;
    location.reload();
  } else if (waiting && shown.isHome && !switching) {
    switchTo(waiting);
  }
}

/**
 * If the browser is slow to switch, play goes on, and the page is reloaded once all is saved.
 * @param {ServiceWorker} waiting
 */
function switchTo(waiting) {
  let isLate = false;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isLate) {
      // On any screen, since the old page cannot work with the new files.
      isOutdated = true;
      switchIfAtRest();
    } else {
      location.reload();
    }
  });
  waiting.postMessage("take over");
  switching = pause(TAKING_OVER_MILLIS).then(() => (isLate = true));
  return switching;
}
