//! The saves in a browser: kills, two tabs, and storage that is full, refused or cleared.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use tictactoe_protocol::{GameId, Notice, SaveId};
use tictactoe_tests::{App, Engine, Saves, Site, history_file, moves_on, wait_for};

use super::assert_fit_to_be_seen;
use crate::{monkey::length, phone::with_script};

pub fn saved_moves(app: &App) -> String {
    moves_on(&app.saved("board.json").unwrap())
}

pub fn games_in_the_history(app: &App) -> usize {
    let history = app.saved(&history_file(app.saves.player())).unwrap();
    let series = history["series"].as_array().unwrap().iter();
    series.map(|series| series["games"].as_array().unwrap().len()).sum()
}

/// How many commands it has taken to get to a View: five taps and a rematch for each game.
const PROGRESS: &str = "delete Navigator.prototype.serviceWorker;
    window.progress = ({ screen: { play: { plies, score: { wins } } } }) =>
        (wins[0] + wins[1] - Math.floor(plies / 5)) * 6 + plies;";

/// Before each command, the server is told what the page has been given to show.
const PLAY_UNTIL_KILLED: &str = "(async () => {
    for (let view = await site.watch(); ; ) {
        const told = new XMLHttpRequest();
        told.open('GET', `shown/${progress(view)}`, false);
        told.send();
        const cell = '14253'[view.screen.play.plies];
        view = await site.send(cell ? { tap: { turn: view.turn, cell } } : 'rematch');
    }
})()";

#[test]
fn a_monkey_that_kills_the_browser_loses_nothing_that_was_shown() {
    let (site, profile, mut rng) = (Site::serve(), Saves::default(), StdRng::seed_from_u64(1));
    let shown = || {
        let asked = site.asked();
        asked.iter().filter_map(|it| it.strip_prefix("shown/")?.parse().ok()).max().unwrap_or(0)
    };
    for kills_left in (0..=length(3, 50)).rev() {
        let saves = Saves::of_two("classic", "").migrated();
        let app = App::visit(&site, Some(profile.home()), saves, PROGRESS);
        app.on("play");
        let (left, shown_last): (usize, _) = (app.read("site.watch().then(progress)"), shown());
        assert!((shown_last..=shown_last + 1).contains(&left), "{shown_last} shown, {left} left");
        assert!(!app.has(".notice, .unsaved"));
        if kills_left > 0 {
            app.run(PLAY_UNTIL_KILLED);
            let enough = left + rng.random_range(1..12);
            wait_for("some moves", || (shown() >= enough).then_some(()));
        }
    }
}

#[test]
fn a_second_tab_says_so_and_can_take_over() {
    let app = App::open(Engine::Chromium, Saves::of_two("classic", "5").migrated());
    let first = app.open_a_tab();
    app.says("h1", "open in another tab");
    assert_fit_to_be_seen(&app);
    let second = app.go_to_the_tab(&first);
    app.play("1");
    app.go_to_the_tab(&second);
    app.touch("Play in this tab");
    app.on("play");
    app.play("9");
    app.go_to_the_tab(&first);
    app.on("elsewhere");
    assert_eq!(app.read::<String>("site.send('undo').catch((refusal) => refusal)"), "not_now");
    assert_eq!(saved_moves(&app), "5 1 9");
}

#[test]
fn a_tab_that_has_not_heard_of_another_cannot_write_over_it() {
    let app =
        with_script(Saves::of_two("classic", "5").migrated(), "delete Navigator.prototype.locks");
    let first = app.open_a_tab();
    app.play("1");
    app.go_to_the_tab(&first);
    app.stroke(&[app.place("9")]);
    app.on("elsewhere");
    assert_eq!(saved_moves(&app), "5 1");
}

/// Another database of the same host takes the room that is left.
const FILL: &str = "return new Promise((resolve) => {
    const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () => opening.result.createObjectStore('filler', { autoIncrement: true });
    const add = (size) => {
        const adding = opening.result.transaction('filler', 'readwrite');
        adding.objectStore('filler').add(crypto.getRandomValues(new Uint8Array(size)));
        adding.oncomplete = () => add(size);
        adding.onabort = () => (size > 16 ? add(size / 4) : resolve());
    };
    opening.onsuccess = () => add(65536);
})";

#[test]
fn with_full_storage_play_goes_on_the_site_says_so_once_and_saves_when_it_can() {
    let app = App::about_to_visit(&Site::serve(), Saves::of_two("classic", "5").migrated());
    let origin = app.site().url.split("/family").next().unwrap().to_owned();
    // Before the first launch, since Chromium remembers how much room there was.
    let quota = json!({ "origin": origin, "quotaSize": 1 << 20 });
    app.session().devtools("Storage.overrideQuotaForOrigin", quota);
    app.arrive();
    let app = app.ready();
    app.run(FILL);
    app.play("1");
    app.says(".notice", "cannot save");
    app.press("OK");
    app.play("9");
    assert_eq!((app.has(".notice"), app.has(".unsaved"), &*saved_moves(&app)), (false, true, "5"));
    app.session().devtools("Storage.overrideQuotaForOrigin", json!({ "origin": origin }));
    app.play("2");
    assert_eq!((app.has(".unsaved"), &*saved_moves(&app)), (false, "5 1 9 2"));
}

#[test]
fn where_storage_is_refused_the_site_says_so_and_plays_on() {
    let app = with_script(
        Saves::default(),
        "const refuse = () => { throw new DOMException('', 'SecurityError') };
        IDBFactory.prototype.open = refuse;
        navigator.locks.request = async () => refuse();",
    );
    app.says(".notice", "cannot save");
    ["OK", "Play the computer"].into_iter().for_each(|label| app.press(label));
    app.play("5");
    app.wait("[data-piece=o]");
    assert_eq!([app.has(".notice"), app.has(".unsaved")], [false, true]);
    app.press("Back");
    app.open_the_backups();
    app.says("main", "a backup would lack them");
    app.assert_no_faults();
}

/// Until `isFailing` is cleared. The test's own look at a save, which names one store, still works.
const UNREADABLE_HISTORY: &str = "window.isFailing = true;
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (name) {
        const isThePages = this.transaction.objectStoreNames.length > 1;
        if (isFailing && isThePages && /games-/.test(name)) throw new DOMException('', 'UnknownError');
        return get.call(this, name);
    }";

#[test]
fn a_save_that_is_newer_or_cannot_be_fetched_is_told_of_and_left_alone() {
    let (saves, newer) = (Saves::of_two("classic", "1 4 2 5 3").migrated(), r#"{"version":99}"#);
    saves.write("learning.json", newer);
    saves.write_history(saves.player(), &[GameId::Classic], 10);
    let app = with_script(saves, UNREADABLE_HISTORY);
    app.says(".notice", "newer version");
    app.press("OK");
    app.press("Rematch");
    app.says(".notice", "could not be read");
    assert_eq!(games_in_the_history(&app), 10);
    app.run("window.isFailing = false");
    wait_for("the game to be added", || (games_in_the_history(&app) == 11).then_some(()));
    assert_eq!(app.saved("learning.json").unwrap().to_string(), newer);
}

fn clear_the_storage(app: &App) {
    let cleared =
        json!({ "origin": app.read::<String>("location.origin"), "storageTypes": "indexeddb" });
    app.session().devtools("Storage.clearDataForOrigin", cleared);
}

#[test]
fn the_browser_is_asked_to_keep_the_saves_and_cleared_ones_are_written_again() {
    let counting = "window.asked = 0; navigator.storage.persist = async () => asked++";
    let app = with_script(Saves::of_two("classic", "5").migrated(), counting);
    app.play("1");
    clear_the_storage(&app);
    app.play("9");
    assert_eq!((app.read::<u32>("asked"), app.has(".unsaved")), (1, false));
    app.reload();
    app.says(".headline", "Leo's turn");
    assert_eq!(saved_moves(&app), "5 1 9");
}

#[test]
fn a_history_that_was_never_looked_at_outlives_a_clearing() {
    let saves = Saves::of_two("classic", "1 4 2").migrated();
    saves.write_history(saves.player(), &[GameId::Classic], 10);
    let app = App::open(Engine::Chromium, saves);
    app.play("5");
    clear_the_storage(&app);
    app.play("3");
    app.reload();
    app.press("Rematch");
    assert!(!app.has(".notice, .unsaved"));
    assert_eq!(games_in_the_history(&app), 11);
}

#[test]
fn a_history_that_was_cleared_before_it_could_be_read_is_reported_as_lost() {
    let saves = Saves::of_two("classic", "1 4 2 5").migrated().with_earlier_games(5);
    let app = with_script(saves, UNREADABLE_HISTORY);
    app.play("3");
    clear_the_storage(&app);
    app.run("window.isFailing = false");
    app.press("Rematch");
    app.says(".notice", "History");
    let notice: Notice = app.read("site.watch().then((view) => view.notice)");
    assert_eq!(notice, Notice::Lost { save: SaveId::History(app.saves.player()) });
    assert_eq!((app.has(".unsaved"), games_in_the_history(&app)), (false, 1));
}
