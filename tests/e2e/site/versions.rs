//! Keeping the whole site, and changing it for a newer one.

use tictactoe_tests::{App, Mishap, Saves, Site, wait_for};

use crate::phone::with_script;

const WAITING: &str = "(await navigator.serviceWorker.getRegistration()).waiting";

fn kept() -> App {
    let app = App::visit(&Site::serve(), None, Saves::of_two("classic", "5"), "").ready();
    app.wait_until_kept();
    app
}

fn publish(app: &App, version: u8) {
    app.site().publish("style.css", &format!("html {{ order: {version} }}"));
}

/// Has the browser look for a new version, as it does at a launch, and says how that one ends up.
fn look(app: &App) -> String {
    app.run(
        "window.end = null;
        navigator.serviceWorker.getRegistration().then((registration) => {
            const follow = (worker) => worker?.addEventListener('statechange', () => (window.end ??= worker.state));
            follow(registration.installing);
            registration.onupdatefound = () => follow(registration.installing);
            registration.update();
        })",
    );
    app.until("window.end");
    app.read("end")
}

/// That of the page, and that of a file which it asks for now.
fn versions(app: &App) -> [u8; 2] {
    app.read(
        "fetch('style.css').then((it) => it.text()).then((text) =>
            [+getComputedStyle(document.documentElement).order, +(/html . order: (.) .$/.exec(text)?.[1] ?? 0)])",
    )
}

#[test]
fn after_one_visit_every_file_is_there_with_no_network() {
    let app = App::offline(Saves::default());
    let mut files = Site::files();
    files.retain(|file| file != "service-worker.js");
    assert!(files.len() > 100);
    app.run(&format!(
        "return Promise.all({files:?}.map((file) => fetch(file + '?a=b'))).then(() => 0)"
    ));
}

#[test]
fn a_first_visit_on_a_bad_connection_keeps_trying_and_settings_says_when_it_is_ready() {
    let site = Site::serve();
    for file in ["shell_bg.wasm", "icons/maskable.png"] {
        site.spoil_once(file, Mishap::Unavailable);
    }
    let notices = site.text("notices.txt");
    site.change("notices.txt", None);
    let app = App::visit(&site, None, Saves::default(), "").ready();
    app.press("Settings");
    wait_for("a second try", || (site.times_asked_for("notices.txt") >= 2).then_some(()));
    app.says(".offline-status", "Not ready to play offline yet");

    site.change("notices.txt", Some(notices));
    app.says(".offline-status", "Ready to play offline");
    let asked = ["icons/maskable.png", "voice/say-threat.mp3"].map(|it| site.times_asked_for(it));
    assert_eq!(asked, [2, 1], "what had arrived was fetched again");

    app.go_offline();
    let app = app.kill_and_reopen();
    if !app.has(".offline-status") {
        app.press("Settings");
    }
    app.says(".offline-status", "Ready to play offline");
}

#[test]
fn settings_says_when_the_browser_cannot_keep_the_site() {
    let app = with_script(Saves::default(), "");
    app.press("Settings");
    app.says(".offline-status", "cannot keep the game");
}

#[test]
fn an_open_site_looks_when_it_comes_to_the_front_and_switches_only_on_home_with_all_saved() {
    let refusing = "const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...what) {
            if (window.isFull) throw new DOMException('', 'QuotaExceededError');
            return put.apply(this, what);
        };
        const { postMessage: tell } = ServiceWorker.prototype;
        ServiceWorker.prototype.postMessage = function (...what) {
            window.isSwitching ||= what[0] === 'take over';
            tell.apply(this, what);
        };";
    let app = App::visit(&Site::serve(), None, Saves::of_two("classic", "5"), refusing).ready();
    app.until("site.offline === 'ready'");
    // A timer that is set now runs after the page has made up its mind.
    let is_switching =
        || app.read::<bool>("new Promise((it) => setTimeout(it)).then(() => !!window.isSwitching)");
    publish(&app, 1);
    app.run("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
    app.until(WAITING);
    app.play("1");
    assert!(!is_switching(), "it switched at a board");

    app.run("window.isFull = true");
    app.play("9");
    app.press("OK");
    app.press("Back");
    app.on("home");
    assert!(app.has(".unsaved") && !is_switching(), "it switched with a move unsaved");

    app.run("window.isFull = false");
    app.until("getComputedStyle(document.documentElement).order === '1'");
    app.on("home");
    app.press("Continue");
    assert_eq!([app.pieces("x").concat(), app.pieces("o").concat()], ["59", "1"]);
}

#[test]
fn a_cache_that_was_deleted_is_filled_at_the_next_launch() {
    let app = kept();
    app.run(
        "return caches.keys().then((names) => Promise.all(names.map((it) => caches.delete(it))))",
    );
    app.reload();
    app.until("await caches.match('notices.txt')");
}

#[test]
fn a_new_version_waits_for_the_next_launch_of_the_tab_that_plays() {
    let app = kept();
    publish(&app, 1);
    assert_eq!(look(&app), "installed");
    app.play("1");
    let first = app.open_a_tab();
    app.on("elsewhere");
    app.go_to_the_tab(&first);
    app.play("9");
    assert_eq!(versions(&app), [0, 0]);

    app.site().stop();
    app.reload();
    assert_eq!(versions(&app), [1, 1]);
    assert_eq!([app.pieces("x").concat(), app.pieces("o").concat()], ["59", "1"]);
    let caches = "(await caches.keys()).filter((it) => it.includes(location.href))";
    app.until(&format!("!{WAITING} && {caches}.length === 1"));
}

#[test]
fn an_update_that_is_cut_short_or_mixed_changes_nothing_and_is_tried_again() {
    let app = kept();
    publish(&app, 1);
    let notices = app.site().text("notices.txt");
    for served in [None, Some("of yet another version".into())] {
        app.site().change("notices.txt", served);
        assert_eq!(look(&app), "redundant");
    }
    app.reload();
    assert_eq!(versions(&app), [0, 0]);

    app.site().change("notices.txt", Some(notices));
    app.until("(await (await navigator.serviceWorker.getRegistration()).update()).waiting");
    app.go_offline();
    let app = app.kill_and_reopen();
    assert_eq!((versions(&app), app.pieces("x")), ([1, 1], vec!["5".into()]));
}
